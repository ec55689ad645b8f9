import { PartyPopper } from 'lucide-react';
import { useEffect } from 'react';
import { useSeat, useStatus } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { useViewAs } from '#app/state/view-as.ts';
import { Meter } from '#app/ui/meter.tsx';
import { Panel } from '#app/ui/panel.tsx';
import type { Ballot } from '#shared/protocol/events.ts';
import { type Poll, pollOf } from '#shared/table/story/audience/poll.ts';
import styles from './audience.module.css';
import { PollCard } from './poll-card.tsx';
import { useCheerMeter } from './use-totals.ts';

export function SpectatorPanels({ display }: { display: boolean }) {
  const poll = useViews(pollOf);
  const onlyLooking = useViewAs(({ viewAs }) => viewAs !== null);
  return (
    <div className={styles.panels} data-display={display}>
      {poll && (display || onlyLooking ? <PollCard poll={poll} /> : <Voting poll={poll} />)}
      <CheerMeter label={display ? 'Cheer meter' : 'React to cheer'} />
    </div>
  );
}

/** A vote ends with its connection, so it is cast again after a reconnection or a reload. */
function Voting({ poll }: { poll: Poll }) {
  const seat = useSeat();
  const status = useStatus();
  const [ballot, setBallot] = useDraft<Ballot | null>('ballot', null);
  const { id } = poll;
  const chosen = ballot?.poll === id ? ballot.option : undefined;
  useEffect(() => {
    if (status === 'online' && chosen !== undefined) seat.vote({ poll: id, option: chosen });
  }, [seat, status, id, chosen]);
  return (
    <PollCard poll={poll} chosen={chosen} onVote={(option) => setBallot({ poll: id, option })} />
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
