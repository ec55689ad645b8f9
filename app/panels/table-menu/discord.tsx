import { ScrollText, Send, Unplug } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { Button } from '#app/ui/button.tsx';
import { Form, TextField } from '#app/ui/field.tsx';
import { Progress } from '#app/ui/progress.tsx';
import type { DiscordReport, LastPost } from '#shared/protocol/discord.ts';
import { askRoute, NO_ANSWER } from './call-route.ts';
import styles from './discord.module.css';

const REFRESH_MS = 3000;

/** Every route answers with the report. */
const ACTIONS = {
  connect: { path: '', method: 'PUT' },
  remove: { path: '', method: 'DELETE' },
  test: { path: '/test', method: 'POST' },
  recap: { path: '/recap', method: 'POST' },
};

type Action = keyof typeof ACTIONS;

function useDiscord() {
  const seat = useSeat();
  const [report, setReport] = useState<DiscordReport>();
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState<Action>();
  const isActing = useRef(false);

  // A post may be waiting for Discord, and another GM may change the webhook.
  useEffect(() => {
    if (busy) return undefined;
    let isCurrent = true;
    async function refresh() {
      const answer = await askRoute<DiscordReport>(seat, '/discord');
      if (!isCurrent) return;
      if (typeof answer === 'string') return setError(answer);
      setReport(answer);
      setError((shown) => (shown === NO_ANSWER ? undefined : shown));
    }
    void refresh();
    const timer = setInterval(() => void refresh(), REFRESH_MS);
    return () => {
      isCurrent = false;
      clearInterval(timer);
    };
  }, [seat, busy]);

  async function act(action: Action, input?: object) {
    if (isActing.current) return;
    isActing.current = true;
    setBusy(action);
    setError(undefined);
    const { path, method } = ACTIONS[action];
    const body = input ? JSON.stringify(input) : null;
    const answer = await askRoute<DiscordReport>(seat, `/discord${path}`, { method, body });
    if (typeof answer === 'string') setError(answer);
    else setReport(answer);
    setBusy(undefined);
    isActing.current = false;
  }

  return { report, error, busy, act };
}

export function Discord() {
  const { report, error, busy, act } = useDiscord();
  const alert = error && <p role="alert">{error}</p>;
  if (!report) return alert || <Progress label="Loading…" />;

  const { connected, inThread, last } = report;
  const press = (action: Action) => ({ busy: busy === action, onClick: () => void act(action) });
  const remove = (
    <Button variant="quiet" icon={<Unplug />} {...press('remove')}>
      Remove
    </Button>
  );
  if (!connected || last?.state === 'gone')
    return (
      <>
        {last && <Outcome last={last} />}
        <AddressForm
          error={error}
          busy={busy === 'connect'}
          onSubmit={(address) => void act('connect', { address })}
        >
          {connected && remove}
        </AddressForm>
      </>
    );

  return (
    <>
      <p>
        <b>Connected to a {inThread ? 'thread' : 'channel'}.</b> When an episode begins, Rollcall
        posts its title, and the last one’s recap unless you have posted that already.
      </p>
      {last ? <Outcome last={last} /> : <p>Nothing has been posted yet.</p>}
      {alert}
      <footer>
        {remove}
        <Button icon={<ScrollText />} {...press('recap')}>
          Post the recap
        </Button>
        <Button autoFocus variant="primary" icon={<Send />} {...press('test')}>
          Send a test
        </Button>
      </footer>
    </>
  );
}

interface AddressFormProps {
  error: string | undefined;
  busy: boolean;
  onSubmit: (address: string) => void;
  /** Other buttons. */
  children: ReactNode;
}

function AddressForm({ error, busy, onSubmit, children }: AddressFormProps) {
  // Not a saved draft, since it is a secret.
  const [address, setAddress] = useState('');
  return (
    <Form className={styles.form} onSubmit={() => onSubmit(address)}>
      <ol>
        <li>
          In Discord, open <b>Edit Channel → Integrations → Webhooks</b>.
        </li>
        <li>
          Make a <b>New Webhook</b>, and press <b>Copy Webhook URL</b>.
        </li>
      </ol>
      <TextField
        autoFocus
        required
        type="password"
        label="Webhook address"
        hint="Anyone who has it can post in the channel, so it is never shown, even to you."
        error={error ?? null}
        value={address}
        onChange={setAddress}
      />
      <footer>
        {children}
        <Button type="submit" variant="primary" busy={busy}>
          Connect
        </Button>
      </footer>
    </Form>
  );
}

const SUBJECTS = { test: 'The test', start: 'The episode’s start', recap: 'The recap' };

function Outcome({ last }: { last: LastPost }) {
  const subject = SUBJECTS[last.type];
  const time = new Date(last.at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  if (last.state === 'posted')
    return (
      <p role="status">
        {subject} was posted on {time}.
      </p>
    );
  return (
    <p role="alert">
      {subject} {last.state === 'unknown' ? 'was sent' : 'could not be posted'} on {time}.{' '}
      {last.problem}
      {last.state === 'delayed' &&
        last.type !== 'test' &&
        ' Automatic posts are tried again for an hour.'}
    </p>
  );
}
