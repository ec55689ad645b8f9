import { useState } from 'react';
import { usePresence, useSeat } from '#app/connection/seat-context.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import { Segmented } from '#app/ui/choice.tsx';
import { DialogPage } from '#app/ui/dialog.tsx';
import { Form, TextField } from '#app/ui/field.tsx';
import { POLL_LIMITS } from '#shared/table/story/audience/poll.ts';

const LENGTHS = [
  { value: 30, label: '30 s' },
  { value: 60, label: '1 min' },
  { value: 120, label: '2 min' },
  { value: 300, label: '5 min' },
];
const PLACES = Array.from({ length: POLL_LIMITS.options }, (_, n) => n);
const BLANK = { question: '', options: PLACES.map(() => ''), seconds: 60 };

export function PollForm({ onStarted }: { onStarted: () => void }) {
  const seat = useSeat();
  const { spectators } = usePresence();
  const [poll, setPoll, draft] = useDraft('poll', BLANK);
  const [refusal, setRefusal] = useState<string>();

  function edit(change: Partial<typeof BLANK>) {
    setPoll({ ...poll, ...change });
    setRefusal(undefined);
  }

  async function start() {
    const options = poll.options.filter((option) => option.trim());
    const result = await seat.send({ type: 'poll.start', ...poll, options });
    if (!result.ok) return setRefusal(result.reason);
    draft.sent();
    onStarted();
  }

  return (
    <Form onSubmit={() => void start()}>
      <DialogPage>
        <TextField
          label="Question"
          placeholder="Who turns up next?"
          required
          longest={POLL_LIMITS.question}
          value={poll.question}
          onChange={(question) => edit({ question })}
        />
        {PLACES.map((n) => (
          <TextField
            key={n}
            label={`Answer ${n + 1}${n < 2 ? '' : ' (optional)'}`}
            required={n < 2}
            longest={POLL_LIMITS.option}
            value={poll.options[n] ?? ''}
            onChange={(option) => edit({ options: poll.options.with(n, option) })}
          />
        ))}
        <Segmented
          label="Time to vote"
          hint="A video stream runs behind, so give its viewers a minute or more."
          options={LENGTHS}
          value={poll.seconds}
          onChange={(seconds) => edit({ seconds })}
        />
        {spectators === 0 && <p>Nobody is watching yet.</p>}
        {refusal && <p role="alert">{refusal}</p>}
        <footer>
          <Button type="submit" variant="primary">
            Start the poll
          </Button>
        </footer>
      </DialogPage>
    </Form>
  );
}
