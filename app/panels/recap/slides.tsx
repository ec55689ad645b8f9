import { clsx } from 'clsx';
import { Play, SkipForward, Square } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { imageUrl } from '#app/connection/images.ts';
import { linkViewOf } from '#app/connection/link-view.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import { artAttributes } from '#app/ui/portrait.tsx';
import { tableOf } from '#shared/table/core/table/table.ts';
import type { Highlight, HighlightType } from '#shared/table/history/highlight.ts';
import { endsOf, type Screening } from '#shared/table/history/screening.ts';
import styles from './slides.module.css';
import { useHighlights } from './use-highlights.ts';

export const LABELS: Readonly<Record<HighlightType, string>> = {
  entrance: 'An entrance',
  morph: 'Transformation',
  growth: 'Turning point',
  summon: 'Reinforcements',
  combine: 'All together',
  finisher: 'The finisher',
  victory: 'Victory',
  'knock-out': 'Knock-out',
  'turning-point': 'Turning point',
  starred: 'To remember',
};

/** Returns a function that gives the URL of a picture as it was shown at a time. */
export function usePastArt() {
  const seat = useSeat();
  return ({ art, image }: { art: string | null; image: string | null }, at: number): string =>
    image ? imageUrl(seat, image, at) : (art ?? '');
}

function Slide({ highlight, hidden }: { highlight: Highlight; hidden: boolean }) {
  const { at, type, text, speaker, faces, scene } = highlight;
  const artOf = usePastArt();
  const backdrop = scene && artOf(scene, at);
  return (
    <div
      aria-hidden={hidden}
      data-long={text.length > 90}
      className={hidden ? styles.upcoming : styles.slide}
      style={{ '--colour': faces[0]?.colour ?? 'var(--blue)' }}
    >
      {backdrop && <div className={styles.backdrop} {...artAttributes({ art: backdrop })} />}
      <div aria-hidden className={styles.faces}>
        {[...faces.entries()].map(([place, face]) => (
          <figure key={place} data-down={face.down} style={{ '--colour': face.colour }}>
            <span className={styles.face} {...artAttributes({ art: artOf(face, face.seenAt) })} />
            <figcaption>{face.name}</figcaption>
          </figure>
        ))}
      </div>
      <div className={styles.words}>
        <p>
          <b>{speaker ?? LABELS[type]}</b> {scene?.name}
        </p>
        <strong>{speaker ? `“${text}”` : text}</strong>
      </div>
    </div>
  );
}

type Face = Highlight['faces'][number];

const lastOfEach = (faces: readonly Face[], keyOf: (face: Face) => string | null) => [
  ...new Map(faces.map((face) => [keyOf(face), face])).values(),
];

/** Each name once, and each picture once: a squad shares one, and a monster keeps its own as a giant. */
export function distinctFaces(highlights: readonly Highlight[]): Face[] {
  const people = lastOfEach(
    highlights.flatMap(({ faces }) => faces),
    ({ name }) => name,
  );
  return lastOfEach(people, ({ image, art, name }) => image ?? art ?? name);
}

function Title({ highlights }: { highlights: readonly Highlight[] }) {
  const { name } = useViews(tableOf);
  const artOf = usePastArt();
  return (
    <div className={styles.title}>
      <p>Previously on</p>
      <strong>{name}…</strong>
      <div>
        {distinctFaces(highlights)
          .slice(0, 7)
          .map((face) => (
            <span
              key={face.name}
              className={styles.face}
              {...artAttributes({ art: artOf(face, face.seenAt), colour: face.colour })}
            />
          ))}
      </div>
    </div>
  );
}

/**
 * The slide that is due: 0 for the title, and -1 once all are over. `start` is by `performance.now()`,
 * and without one the title stays.
 */
function useSlideDue(highlights: readonly Highlight[], start: number | undefined): number {
  const [now, setNow] = useState(() => performance.now());
  const ends = endsOf(highlights);
  const elapsed = start === undefined ? 0 : Math.max(0, now - start);
  const due = ends.findIndex((one) => elapsed < one);
  const end = ends[due];
  useEffect(() => {
    if (start === undefined || end === undefined) return undefined;
    // A timer can fire a moment early, which must still count as the slide's end.
    const next = () => setNow(Math.max(performance.now(), start + end + 1));
    const timer = setTimeout(next, start + end - performance.now());
    return () => clearTimeout(timer);
  }, [start, end]);
  return due;
}

interface SlidesProps {
  highlights: readonly Highlight[];
  due: number;
  className?: string;
  /** Its buttons. */
  children: ReactNode;
}

function Slides({ highlights, due, className, children }: SlidesProps) {
  return (
    <section aria-label="Previously on" className={clsx(styles.slides, className)}>
      <div aria-live="polite">
        {due === 0 && <Title highlights={highlights} />}
        {/* The next slide is mounted out of sight, so that its pictures are there in time. */}
        {highlights.map(
          (highlight, n) =>
            (n === due - 1 || n === due) && (
              <Slide key={highlight.id} highlight={highlight} hidden={n === due} />
            ),
        )}
      </div>
      <div className={styles.progress}>
        {highlights.map(({ id }, n) => (
          <i key={id} data-shown={n < due} />
        ))}
      </div>
      <div className={styles.buttons}>{children}</div>
    </section>
  );
}

/** Plays highlights in place, for this viewer alone. */
export function Preview({ highlights }: { highlights: readonly Highlight[] }) {
  const [start, setStart] = useState<number>();
  const due = useSlideDue(highlights, start);
  const playing = start !== undefined && due >= 0;
  return (
    <Slides highlights={highlights} due={Math.max(0, due)}>
      <Button
        size="small"
        icon={playing ? <Square /> : <Play />}
        onClick={() => setStart(playing ? undefined : performance.now())}
      >
        {playing ? 'Stop' : 'Play here'}
      </Button>
    </Slides>
  );
}

/** What the GM plays for everyone. It fills a stream or a TV, and elsewhere leaves the controls in view. */
export function ScreenedSlides({ screening, start }: { screening: Screening; start: number }) {
  const { kept } = useHighlights(screening.episode);
  // A draft, so that a reload does not bring back what was skipped.
  const [skipped, setSkipped] = useDraft('skipped-screening', 0);
  const { startedAt } = screening;
  const highlights = kept.filter(({ at }) => at < startedAt);
  if (highlights.length === 0 || skipped === startedAt) return null;
  return (
    <RunningSlides highlights={highlights} start={start} onSkip={() => setSkipped(startedAt)} />
  );
}

interface RunningProps {
  highlights: readonly Highlight[];
  start: number;
  onSkip: () => void;
}

function RunningSlides({ highlights, start, onSkip }: RunningProps) {
  const isGm = useSeat().viewer.role === 'gm';
  const send = useSend();
  const [isDisplay] = useState(() => linkViewOf(location.href) !== undefined);
  const due = useSlideDue(highlights, start);
  if (due < 0) return null;
  return (
    <Slides highlights={highlights} due={due} className={isDisplay ? styles.full : styles.floating}>
      {isGm && (
        <Button size="small" icon={<Square />} onClick={() => void send({ type: 'recap.stop' })}>
          Stop for everyone
        </Button>
      )}
      {!isDisplay && (
        <Button size="small" icon={<SkipForward />} onClick={onSkip}>
          Skip
        </Button>
      )}
    </Slides>
  );
}
