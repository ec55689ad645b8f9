import { Bookmark, Clapperboard, History, Link2, Play, Sparkles, Swords } from 'lucide-react';
import { useEffect, useState } from 'react';
import { entriesIn } from '#app/connection/new-entries.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useFieldErrors } from '#app/connection/use-field-errors.ts';
import { useTimeText } from '#app/connection/use-time-text.ts';
import { ReachNotice } from '#app/panels/invite/reach-notice.tsx';
import { useReach } from '#app/panels/invite/use-reach.ts';
import { openHighlights } from '#app/panels/recap/recaps.tsx';
import { openReplay, REPLAY_OPTION } from '#app/state/replay.ts';
import { useRules } from '#app/state/system-ui.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { CopyField } from '#app/ui/copy-field.tsx';
import { Form, TextField } from '#app/ui/field.tsx';
import { LOADING } from '#app/ui/progress.tsx';
import { stopAll } from '#app/ui/react-effects.ts';
import type { Questions, Reply } from '#shared/protocol/questions.ts';
import { linkTo } from '#shared/table/core/seats/link.ts';
import { hasFeature } from '#shared/table/core/table/system.ts';
import { type Chapter, type Episode, episodesOf } from '#shared/table/history/episodes.ts';
import styles from './timeline.module.css';

const ICONS = { episode: Play, fight: Swords, round: Swords, point: Bookmark, rewind: History };

function EpisodeCard({ episode, onLeave }: { episode: Episode; onLeave: () => void }) {
  const { title, from, until, chapters } = episode;
  const isGm = useSeat().viewer.role === 'gm';
  const timeText = useTimeText();
  const [sharing, setSharing] = useState(false);
  return (
    <section aria-label={title} className={styles.episode}>
      <header>
        <hgroup>
          <h3>{title}</h3>
          <p>
            {timeText(from, 'date')}
            {until === null && ' · still running'}
          </p>
        </hgroup>
        {isGm && (
          <IconButton
            label="Share the replay"
            icon={<Link2 />}
            aria-expanded={sharing}
            onClick={() => setSharing(!sharing)}
          />
        )}
        <IconButton
          label="Highlights"
          icon={<Sparkles />}
          onClick={() => {
            onLeave();
            openHighlights({ at: from, title });
          }}
        />
        <Button icon={<Play />} onClick={() => openReplay({ at: from, playing: true })}>
          Watch
        </Button>
      </header>
      {sharing && <ReplayLink at={from} />}
      {chapters.length > 0 && (
        <ol>
          {chapters.map((chapter) => (
            <ChapterRow key={chapter.at} chapter={chapter} playing={!isGm} />
          ))}
        </ol>
      )}
    </section>
  );
}

function ChapterRow({ chapter, playing }: { chapter: Chapter; playing: boolean }) {
  const { type, at, text, rounds } = chapter;
  const timeText = useTimeText();
  const Icon = ICONS[type];
  return (
    <li>
      <button type="button" className={styles.chapter} onClick={() => openReplay({ at, playing })}>
        <Icon />
        <span>{type === 'rewind' ? 'Rewind' : text}</span>
        <time>{timeText(at, 'time')}</time>
      </button>
      <div className={styles.rounds}>
        {rounds.map((round) => (
          <Button key={round.at} size="small" onClick={() => openReplay({ at: round.at, playing })}>
            {round.text}
          </Button>
        ))}
      </div>
    </li>
  );
}

function ReplayLink({ at }: { at: number }) {
  const seat = useSeat();
  const reach = useReach();
  const link = seat.get('link', 'spectator');
  if (!reach || !link) return null;
  const url = new URL(linkTo(reach.origin, seat.table, link.secret));
  url.searchParams.set(REPLAY_OPTION, String(at));
  return (
    <>
      <CopyField
        label="Replay link"
        value={url.href}
        hint="It is a spectator link, so it also opens the live table and the other episodes."
      />
      <ReachNotice reach={reach} />
    </>
  );
}

/** Asked for again whenever the log gains a mark, or the connection comes back. */
function useTimeline() {
  const seat = useSeat();
  const [reply, setReply] = useState<Reply<Questions['timeline']['answer']>>();
  useEffect(() => {
    const ask = () => void seat.ask('timeline', {}).then(setReply);
    ask();
    return stopAll([
      seat.on('status', (status) => status === 'online' && ask()),
      seat.on('frame', (frame) => entriesIn(seat, frame).some(({ mark }) => mark) && ask()),
    ]);
  }, [seat]);
  return reply;
}

/** Otherwise the dialog would focus the name field, and a phone would raise its keyboard. */
const takeFocus = (element: HTMLElement | null) => element?.focus();

export function Timeline({ onLeave }: { onLeave: () => void }) {
  const isGm = useSeat().viewer.role === 'gm';
  const reply = useTimeline();
  const hasFights = hasFeature(useRules(), 'damage');
  const episodes = reply?.ok ? episodesOf(reply.answer.founded, reply.answer.marks, hasFights) : [];
  return (
    <div ref={takeFocus} tabIndex={-1} className={styles.timeline} aria-busy={!reply}>
      {isGm && <NameMoment />}
      {!reply && LOADING}
      {reply?.ok === false && <p role="alert">{reply.reason}</p>}
      {episodes.toReversed().map((episode) => (
        <EpisodeCard key={episode.from} episode={episode} onLeave={onLeave} />
      ))}
    </div>
  );
}

/** Lets the GM name the present moment, as a restore point or the start of an episode. */
function NameMoment() {
  const { refusal, busy, submit, show } = useFieldErrors();
  const [name, setName, draft] = useDraft('moment', '');

  async function mark(type: 'history.mark' | 'episode.begin') {
    if (busy) return;
    if (!name.trim()) show({ ok: false, reason: 'Give it a name first.' });
    else if ((await submit({ type, name })).ok) draft.sent();
  }

  return (
    <Form className={styles.naming} onSubmit={() => void mark('history.mark')}>
      <TextField
        label="Name this moment"
        placeholder="Before the ambush"
        value={name}
        error={refusal?.reason}
        onChange={setName}
      />
      <Button type="submit" icon={<Bookmark />}>
        Restore point
      </Button>
      <Button icon={<Clapperboard />} onClick={() => void mark('episode.begin')}>
        Begin an episode
      </Button>
    </Form>
  );
}
