'use client';
import { Server } from 'lucide-react';
import { useEffect } from 'react';
import { create } from 'zustand';
import { askHost } from '#app/connection/host.ts';
import styles from './front-page.module.css';
import { ImportTableButton } from './import-table-button.tsx';
import { DemoButton, FirstEpisodes, NewTableButton } from './new-table.tsx';

/** A `guest` may not make tables. Until the server answers, the page is drawn for one who may. */
const useVisitor = create<'host' | 'maker' | 'guest'>(() => 'maker');

async function identifyVisitor() {
  const { isHost, mayCreate, hostKey } = await askHost();
  if (isHost) useVisitor.setState('host');
  else useVisitor.setState(mayCreate || hostKey ? 'maker' : 'guest');
}

export function HeaderActions() {
  const visitor = useVisitor();
  return (
    <div className={styles.links}>
      {visitor !== 'guest' && <ImportTableButton />}
      <a href="/host">
        <Server />
        {visitor === 'host' ? 'Your server' : 'Host'}
      </a>
    </div>
  );
}

/** The buttons that make a table, or what to do for one who may not. */
export function StartActions() {
  const visitor = useVisitor();
  useEffect(() => void identifyVisitor(), []);
  if (visitor === 'guest')
    return (
      <section className={styles.guest}>
        <h2>Here to play?</h2>
        <p>
          Open the link that your GM sent you. Only this server’s host can make tables, so to run a
          game, ask them for a table’s GM link.
        </p>
        <p>
          Is this your server? <a href="/host">Sign in as the host</a>.
        </p>
      </section>
    );
  return (
    <>
      <div className={styles.actions}>
        <DemoButton />
        <NewTableButton />
      </div>
      <FirstEpisodes />
    </>
  );
}
