import { LogOut } from 'lucide-react';
import { Button } from '#app/ui/button.tsx';
import { sum } from '#shared/dice/die.ts';
import type { BackupSummary, DiskUse, TableListing } from '#shared/protocol/host.ts';
import { fileSize } from '#shared/table/core/table/wording.ts';
import { HostKeyDialog } from '../front/host-key.tsx';
import { ImportTableButton } from '../front/import-table-button.tsx';
import { DemoButton, FirstEpisodes, NewTableButton } from '../front/new-table.tsx';
import { Wordmark } from '../layout/wordmark.tsx';
import { Access } from './access.tsx';
import { Backups } from './backups.tsx';
import { useHostRoute } from './host-api.ts';
import styles from './host-page.module.css';
import { Section } from './section.tsx';
import { Tables } from './tables.tsx';

export function HostPage({ onSignOut }: { onSignOut: () => void }) {
  const [tables, reloadTables] = useHostRoute<TableListing>('/tables');
  const [backups, reloadBackups] = useHostRoute<BackupSummary[]>('/backups');
  const [disk, reloadDisk] = useHostRoute<DiskUse>('/disk');

  function reload() {
    reloadTables();
    reloadBackups();
    reloadDisk();
  }

  return (
    <div className={styles.page}>
      <header className={styles.top}>
        <a href="/" aria-label="Rollcall’s front page">
          <Wordmark />
        </a>
        <Button variant="quiet" icon={<LogOut />} onClick={onSignOut}>
          Sign out
        </Button>
      </header>
      <main>
        <div className={styles.title}>
          <hgroup>
            <h1>Your server</h1>
            <p>You are its host, so you can open any table here as its GM.</p>
          </hgroup>
          <div>
            <DemoButton />
            <NewTableButton />
            <ImportTableButton />
          </div>
        </div>
        <Tables loaded={tables} pictures={disk.value?.pictures} onChange={reload} />
        <div className={styles.side}>
          <FirstEpisodes />
          <Backups loaded={backups} onChange={reload} />
          <Section title="Disk use" loaded={disk}>
            {(use) => <DiskChart {...use} />}
          </Section>
          <Access />
        </div>
      </main>
      <HostKeyDialog />
    </div>
  );
}

function DiskChart({ pictures, backups, reserve, other, free }: DiskUse) {
  const pictureBytes = sum(Object.values(pictures));
  const total = pictureBytes + backups + reserve + other;
  const parts = [
    { label: 'Maps and pictures', bytes: pictureBytes, colour: 'var(--blue)' },
    { label: 'History and other files', bytes: other, colour: 'var(--green)' },
    { label: 'Backups', bytes: backups, colour: 'var(--yellow)' },
    ...(reserve
      ? [{ label: 'Reserve for a full disk', bytes: reserve, colour: 'var(--pink)' }]
      : []),
  ];
  return (
    <>
      <p>
        Rollcall’s data folder takes <b>{fileSize(total)}</b>. The disk has <b>{fileSize(free)}</b>{' '}
        free.
      </p>
      <div className={styles.bar}>
        {parts.map(({ label, bytes, colour }) => (
          <i key={label} style={{ flexGrow: bytes, background: colour }} />
        ))}
      </div>
      <dl className={styles.legend}>
        {parts.map(({ label, bytes, colour }) => (
          <div key={label} style={{ '--colour': colour }}>
            <dt>{label}</dt>
            <dd>{fileSize(bytes)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
