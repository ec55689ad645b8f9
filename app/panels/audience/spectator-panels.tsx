import { PartyPopper } from 'lucide-react';
import { nanoid } from 'nanoid';
import { useEffect, useMemo, useState } from 'react';
import { useSeat, useStatus } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useIsViewingAs } from '#app/state/view-as.ts';
import { localStore } from '#app/ui/browser-storage.ts';
import { Meter } from '#app/ui/meter.tsx';
import { Panel } from '#app/ui/panel.tsx';
import type { Ballot } from '#shared/protocol/events.ts';
import { type Poll, pollOf } from '#shared/table/story/audience/poll.ts';
import styles from './audience.module.css';
import { PollCard } from './poll-card.tsx';
import { useCheerMeter } from './use-totals.ts';

export function SpectatorPanels({ display }: { display: boolean }) {
  const poll = useViews(pollOf);
  const onlyLooking = useIsViewingAs();
  return (
    <div className={styles.panels} data-display={display}>
      {poll && (display || onlyLooking ? <PollCard poll={poll} /> : <Voting poll={poll} />)}
      <CheerMeter label={display ? 'Cheer meter' : 'React to cheer'} />
    </div>
  );
}

/** This browser's last vote at a table, which all its tabs share. */
function useBallot(table: string) {
  const item = `rollcall.ballot.${table}`;
  const [text, setText] = useState(() => localStore.get(item));
  useEffect(() => {
    const follow = () => setText(localStore.get(item));
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [item]);
  const ballot = useMemo((): Ballot | undefined => text && JSON.parse(text), [text]);

  function cast(choice: Ballot) {
    const next = JSON.stringify({ ...choice, voter: ballot?.voter ?? nanoid(10) });
    localStore.set(item, next);
    setText(next);
  }

  return [ballot, cast] as const;
}

/** A vote ends with its connection, so it is cast again after a reconnection or a reload. */
function Voting({ poll }: { poll: Poll }) {
  const seat = useSeat();
  const status = useStatus();
  const [last, cast] = useBallot(seat.table);
  const ballot = last?.poll === poll.id ? last : undefined;
  useEffect(() => {
    if (status === 'online' && ballot) seat.vote(ballot);
  }, [seat, status, ballot]);
  return (
    <PollCard
      poll={poll}
      chosen={ballot?.option}
      onVote={(option) => cast({ poll: poll.id, option })}
    />
  );
}

function CheerMeter({ label }: { label: string }) {
  const { state, percent } = useCheerMeter();
  if (state === 'off') return null;
  return (
    <Panel aria-label="Cheers" className={styles.cheers} data-full={state === 'full'}>
      <PartyPopper />
      <span>{state === 'full' ? 'Full! Over to the GM' : label}</span>
      <Meter bare label="Cheer meter" value={percent} max={100} colour="var(--yellow)" />
      <b aria-hidden>{percent}%</b>
    </Panel>
  );
}
