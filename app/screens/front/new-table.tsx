'use client';
import { Clapperboard, Play, Plus } from 'lucide-react';
import { useState } from 'react';
import { useDraft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import { ChoiceCards } from '#app/ui/choice.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Form, Switch, TextField } from '#app/ui/field.tsx';
import { toast } from '#app/ui/toast.tsx';
import { FIRST_EPISODES, type FirstEpisode } from '#shared/protocol/first-episodes.ts';
import styles from './form.module.css';
import { asHost, type Creation } from './host-key.tsx';

/** The games a new table can play. */
const GAME_CHOICES = [
  {
    value: 'power-d6',
    label: 'Power d6',
    description: 'Morphing, team attacks and popcorn turns, all on six-sided dice.',
  },
  {
    value: 'osr',
    label: 'OSR Rangers',
    description: 'Rolled attributes, a d20 to hit, special abilities and the Ranger Cannon.',
  },
  {
    value: 'high-point',
    label: 'High Point Rangers',
    description: 'Frontier space opera: talents, pools of sixes and no combat rules.',
  },
  {
    value: 'free-play',
    label: 'Free play',
    description: 'Any other game: maps, dice, bars and turns, with no rules.',
  },
] as const;

type GameId = (typeof GAME_CHOICES)[number]['value'];

export const gameName = (system: string): string =>
  GAME_CHOICES.find(({ value }) => value === system)?.label ?? system;

export function NewTableButton() {
  return (
    <Dialog
      title="New table"
      description="You will be its GM, with a link to send to your players."
      trigger={
        <Button size="large" icon={<Plus />}>
          New table
        </Button>
      }
    >
      <NewTableForm />
    </Dialog>
  );
}

const BLANK = { name: '', system: GAME_CHOICES[0].value as GameId, demo: false };

function NewTableForm() {
  const [table, setTable, draft] = useDraft('table-to-create', BLANK);
  const { name, system, demo } = table;
  const [error, setError] = useState('');
  const { busy, create } = useCreateTable(setError, draft.clear);

  function submit() {
    if (name.trim()) void create({ system, name: name.trim(), demo });
    else setError('Give the table a name, so that you can find it again.');
  }

  function rename(next: string) {
    setTable({ ...table, name: next });
    setError('');
  }

  return (
    <Form className={styles.form} onSubmit={submit}>
      <TextField
        label="Table name"
        placeholder="Saturday squad"
        value={name}
        onChange={rename}
        error={error}
      />
      <ChoiceCards
        label="Game"
        options={GAME_CHOICES}
        value={system}
        onChange={(system) => setTable({ ...table, system })}
      />
      <Switch
        label="Start with the demo scene"
        value={demo}
        onChange={(demo) => setTable({ ...table, demo })}
      />
      <Button type="submit" variant="primary" size="large" busy={busy}>
        Create table
      </Button>
    </Form>
  );
}

const toastError = (reason: string) => toast(reason, { tone: 'danger' });

export function DemoButton() {
  const { busy, create } = useCreateTable(toastError);
  return (
    <Button
      variant="primary"
      size="large"
      icon={<Play fill="currentColor" />}
      busy={busy}
      onClick={() => void create({ system: 'power-d6', name: 'Trouble in the Park', demo: true })}
    >
      Try the demo
    </Button>
  );
}

function EpisodeButton({ system, name, length, pitch }: FirstEpisode) {
  const { busy, create } = useCreateTable(toastError);
  return (
    <Button
      icon={<Clapperboard />}
      tooltip={pitch}
      busy={busy}
      onClick={() => void create({ system, name, episode: true })}
    >
      <b>{name}</b>{' '}
      <small>
        {gameName(system)} · {length}
      </small>
    </Button>
  );
}

/** Each makes a table that has the episode. */
export function FirstEpisodes() {
  return (
    <section className={styles.episodes}>
      <h2>Or run a first episode, with nothing to prepare</h2>
      {FIRST_EPISODES.map((episode) => (
        <EpisodeButton key={episode.system} {...episode} />
      ))}
    </section>
  );
}

interface NewTable {
  system: GameId;
  name: string;
  demo?: boolean;
  episode?: boolean;
}

async function post(table: NewTable, headers: Record<string, string>): Promise<Creation> {
  try {
    const response = await fetch('/api/tables', {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body: JSON.stringify(table),
    });
    return { ...(await response.json()), status: response.status };
  } catch {
    return {
      error: 'The server did not answer. Check that Rollcall is running, then try again.',
      status: 0,
    };
  }
}

/** Creates a table and goes to its GM's seat, or tells `onError` why not. */
function useCreateTable(onError: (reason: string) => void, onCreated?: () => void) {
  const [busy, setBusy] = useState(false);

  async function create(table: NewTable) {
    if (busy) return;
    setBusy(true);
    const result = await asHost((headers) => post(table, headers));
    if (!result || 'error' in result) {
      setBusy(false);
      if (result) onError(result.error);
      return;
    }
    onCreated?.();
    // Busy until the page has gone, but not when Back restores it from the browser's cache.
    addEventListener('pagehide', () => setBusy(false), { once: true });
    location.assign(result.links.gm);
  }

  return { busy, create };
}
