import { PartyPopper } from 'lucide-react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useCommand } from '#app/state/search.ts';
import { Button } from '#app/ui/button.tsx';
import { lazyPart } from '#app/ui/deferred.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { cheersOf, meterState } from '#shared/table/story/audience/cheers.ts';
import { type Poll, pollOf } from '#shared/table/story/audience/poll.ts';
import styles from './audience.module.css';
import { useCheerReward, useIsWritingPoll, writePoll } from './controls.tsx';
import { PollCard } from './poll-card.tsx';

const PollForm = lazyPart(async () => (await import('./poll-form.tsx')).PollForm);

const stopWriting = () => useIsWritingPoll.setState(false);

export function GmPanels() {
  const send = useSend();
  const poll = useViews(pollOf);
  const { on } = useViews(cheersOf);
  const isFull = useViews(meterState) === 'full';
  const isWriting = useIsWritingPoll();
  useCommand('Poll the audience', writePoll);
  useCommand(
    `Turn the cheer meter ${on ? 'off' : 'on'}`,
    () => void send({ type: 'cheers.set', on: !on }),
  );
  return (
    <>
      {isFull && <FullMeter />}
      {poll && <RunningPoll poll={poll} />}
      <Dialog
        title="Poll the audience"
        description="Spectators vote on their own screens. The result goes in the log."
        open={isWriting}
        onOpenChange={stopWriting}
      >
        <PollForm onStarted={stopWriting} />
      </Dialog>
    </>
  );
}

function FullMeter() {
  const send = useSend();
  const reward = useCheerReward();
  return (
    <Notice
      aria-label="Cheers"
      icon={<PartyPopper />}
      action={
        <Button variant="primary" onClick={() => void send({ type: 'cheers.award' })}>
          Hand to the team
        </Button>
      }
    >
      The cheer meter is full{reward && `: ${reward}`}
    </Notice>
  );
}

function RunningPoll({ poll }: { poll: Poll }) {
  const send = useSend();
  return (
    <div className={styles.panels}>
      <PollCard poll={poll}>
        <Button
          size="small"
          variant="quiet"
          onClick={() => void send({ type: 'poll.remove', poll: poll.id })}
        >
          {poll.result ? 'Dismiss' : 'Cancel poll'}
        </Button>
        {!poll.result && (
          <Button size="small" onClick={() => void send({ type: 'poll.end', poll: poll.id })}>
            End now
          </Button>
        )}
      </PollCard>
    </div>
  );
}
