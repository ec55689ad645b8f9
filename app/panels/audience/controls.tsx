import { Vote } from 'lucide-react';
import { create } from 'zustand';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useRules } from '#app/state/system-ui.ts';
import { Button } from '#app/ui/button.tsx';
import { Switch } from '#app/ui/field.tsx';
import { Meter } from '#app/ui/meter.tsx';
import { broadcastOf } from '#shared/engine/broadcast.ts';
import { cheersOf } from '#shared/table/story/audience/cheers.ts';
import { whyNoPoll } from '#shared/table/story/audience/poll.ts';
import { useCheerMeter } from './use-totals.ts';

export const useIsWritingPoll = create(() => false);
export const writePoll = (): void => useIsWritingPoll.setState(true);

/** What a full meter gives in this game, if anything. */
export function useCheerReward(): string | undefined {
  const { cheerReward } = useRules();
  return useViews((views) => cheerReward?.describe(views));
}

/** The GM's switch for the cheer meter, and the way to a poll. */
export function AudienceControls() {
  const send = useSend();
  const { on } = useViews(cheersOf);
  const { reactions } = useViews(broadcastOf);
  const { state, percent } = useCheerMeter();
  const reward = useCheerReward();
  const objection = useViews(whyNoPoll);
  const hint = `Reactions fill it, and you hand it to the team${reward ? `: ${reward}` : ''}.`;
  return (
    <>
      <Switch
        label="Cheer meter"
        hint={reactions ? hint : 'It fills only while spectators can react.'}
        value={on}
        onChange={(wanted) => void send({ type: 'cheers.set', on: wanted })}
      />
      {state !== 'off' && <Meter label="Cheers" value={percent} max={100} colour="var(--yellow)" />}
      <Button icon={<Vote />} reason={objection ?? null} onClick={writePoll}>
        Poll the audience…
      </Button>
    </>
  );
}
