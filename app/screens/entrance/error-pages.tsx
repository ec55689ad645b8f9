import { RotateCw } from 'lucide-react';
import { Fragment, useEffect } from 'react';
import { hostHeaders } from '#app/connection/host.ts';
import { forgetTable, savedLinkFor, savedLinksTo } from '#app/connection/saved-links.ts';
import { KeepButtons } from '#app/panels/people/keep-gm-link.tsx';
import { IF_SERVER_GONE } from '#app/panels/people/server-gone.tsx';
import { Button } from '#app/ui/button.tsx';
import { reloadWith } from '#app/ui/flash.ts';
import type { JoinError, Seat } from '#shared/client/index.ts';
import type { Role } from '#shared/engine/viewer.ts';
import styles from '../layout/card-page.module.css';
import { ErrorPage, LoadingPage } from '../layout/card-page.tsx';
import { OldLinkForm } from '../layout/old-link-form.tsx';
import { SavedLinkList } from '../layout/saved-link-list.tsx';
import type { Invitation, JoinResult } from './join.ts';

type Failure = Exclude<JoinResult, { step: 'seated' | 'lobby' }>;

interface Explanation {
  readonly title: string;
  /** Replaces the server's message, which cannot know who is reading. */
  readonly cause?: string;
  /** What to do, by the link that the reader holds. A co-GM's is the player link. */
  readonly advice?: Readonly<Record<Role, string>>;
  readonly retry?: string;
}

const IF_LINK_LOST = {
  player: 'Ask your GM for the player link. If you had a seat, open the link and press your name.',
  gm: 'Open your copy of the newest GM link. If you have none, ask the host, who can open every table on this server and send you its link.',
  spectator: 'Ask the GM for the spectator link.',
};

const EXPLANATIONS: Readonly<Record<Failure['step'], Explanation>> = {
  'no-secret': {
    title: 'This link is incomplete',
    cause:
      'A link ends in # and a secret. An address from the browser’s bar or a bookmark has none, and this browser does not remember it.',
    advice: IF_LINK_LOST,
  },
  'bad-link': {
    title: 'Check your link',
    cause:
      'This link does not open a table here. It may have been cut short, replaced or used up. Or the table is gone, unless the host restores it.',
    advice: IF_LINK_LOST,
    retry: 'Try again',
  },
  deleted: {
    title: 'This table is gone',
    advice: {
      player: 'If the story goes on at another table, your GM will send a new link.',
      gm: 'To bring it back, import an export of it, or ask the host whether a backup has it.',
      spectator: 'If the story goes on at another table, the GM will share a new link.',
    },
  },
  refused: { title: 'You cannot join just now', retry: 'Try again' },
  removed: { title: 'You no longer have a seat here', retry: 'Join again' },
  reseated: { title: 'Your role has changed', retry: 'Try again' },
  unreachable: { title: 'The table is out of reach', advice: IF_SERVER_GONE, retry: 'Try again' },
};

const READERS = [
  ['player', 'Player'],
  ['gm', 'GM'],
  ['spectator', 'Spectator'],
] as const;

/** The advice for one role, or for each if this browser has never used the link. */
function Advice({ advice, role }: { advice: Explanation['advice']; role: Role | undefined }) {
  if (!advice) return null;
  if (role) return <p>{advice[role]}</p>;
  return (
    <dl className={styles.advice}>
      {READERS.map(([reader, label]) => (
        <Fragment key={reader}>
          <dt>{label}</dt>
          <dd>{advice[reader]}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

const HostLink = () =>
  'Authorization' in hostHeaders() && <a href="/host">You are the host: see every table</a>;

function Retry({ label, onRetry }: { label: string | undefined; onRetry: () => void }) {
  if (!label) return null;
  return (
    <Button variant="primary" size="large" icon={<RotateCw />} onClick={onRetry}>
      {label}
    </Button>
  );
}

interface JoinFailedProps {
  invitation: Invitation;
  result: Failure;
  onRetry: () => void;
}

export function JoinFailed({ invitation: { table, secret }, result, onRetry }: JoinFailedProps) {
  const { title, cause, advice, retry } = EXPLANATIONS[result.step];
  const saved = secret ? savedLinkFor(table, secret) : undefined;
  // Leave out the link that was just refused.
  const others = savedLinksTo(table).filter((other) => other.secret !== secret);
  return (
    <ErrorPage title={title}>
      <p>{cause ?? ('message' in result && result.message)}</p>
      <Advice advice={advice} role={saved?.role} />
      {result.step === 'unreachable' && saved?.role === 'gm' && <KeepButtons link={saved} />}
      <Retry label={retry} onRetry={onRetry} />
      {advice === IF_LINK_LOST && (
        <>
          <SavedLinkList title="Your seats at this table" links={others} />
          <OldLinkForm summary="Paste a link that you kept" />
          <HostLink />
        </>
      )}
    </ErrorPage>
  );
}

/** Shown instead of the table after the server closes the seat. */
export function Disconnected({ seat, cause: { code, message } }: { seat: Seat; cause: JoinError }) {
  const { table, viewer } = seat;
  useEffect(() => {
    if (code === 'deleted') forgetTable(table);
    // Reloading discards everything that only the old role could see.
    if (code === 'reseated') reloadWith('The GM has changed your role at this table.');
  }, [code, table]);

  if (code === 'reseated') return <LoadingPage />;
  const role = viewer.role === 'gm' && !seat.get('link', 'gm') ? 'player' : viewer.role;
  const { title, cause, advice, retry } = closedBy(code);
  return (
    <ErrorPage title={title}>
      <p role="alert">{cause ?? message}</p>
      <Advice advice={advice} role={role} />
      {code === 'removed' && (
        <p>
          To play on this device, join again under your name. If your seat is still there, you can
          ask the GM for it.
        </p>
      )}
      <Retry label={retry} onRetry={() => location.reload()} />
      {role === 'gm' && <HostLink />}
    </ErrorPage>
  );
}

function closedBy(code: JoinError['code']): Explanation {
  if (code === 'deleted' || code === 'removed') return EXPLANATIONS[code];
  if (code !== 'bad-link') return { title: 'The server closed your seat', retry: 'Try again' };
  const cause = 'It has been replaced, or the table is gone.';
  return { ...EXPLANATIONS[code], title: 'This link no longer works', cause };
}
