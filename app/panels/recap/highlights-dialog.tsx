import { Cast, Scissors, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useAll } from '#app/connection/use-views.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Segmented } from '#app/ui/choice.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { LOADING } from '#app/ui/progress.tsx';
import type { Highlight } from '#shared/table/history/highlight.ts';
import { endsOf } from '#shared/table/history/screening.ts';
import styles from './highlights.module.css';
import type { ChosenEpisode } from './recaps.tsx';
import { LABELS, Preview, usePastArt } from './slides.tsx';
import { useHighlights, usePlayForEveryone } from './use-highlights.ts';

const AUDIENCES = [
  { value: 'player', label: 'Players' },
  { value: 'spectator', label: 'Spectators' },
] as const;

/** An episode's highlights. The GM can also trim them, and play them for everyone. */
export function HighlightsDialog(props: { episode: ChosenEpisode; onClose: () => void }) {
  const { episode, onClose } = props;
  const isGm = useSeat().viewer.role === 'gm';
  const [audience, setAudience] = useState<'player' | 'spectator'>('player');
  const { all, loading, failure } = useHighlights(episode.at, audience);
  const cut = new Set(useAll('highlight-choice').flatMap((one) => (one.cut ? one.id : [])));
  const kept = all.filter(({ id }) => !cut.has(id));
  const play = usePlayForEveryone(episode.at);
  const seconds = Math.round((endsOf(kept).at(-1) ?? 0) / 1000);
  return (
    <Dialog open onOpenChange={onClose} title="Highlights" description={episode.title}>
      <div className={styles.highlights} aria-busy={loading}>
        {loading && LOADING}
        {failure && <p role="alert">{failure}</p>}
        {!loading && !failure && all.length === 0 && (
          <p>There are no highlights yet.{isGm && ' Star a line in the log to add one.'}</p>
        )}
        {kept.length > 0 && <Preview highlights={kept} />}
        {isGm && !loading && (
          <div className={styles.controls}>
            <Segmented
              label="As seen by"
              options={AUDIENCES}
              value={audience}
              onChange={setAudience}
            />
            <Button
              variant="primary"
              icon={<Cast />}
              reason={kept.length === 0 ? 'There is nothing to play.' : null}
              onClick={() => void play().then((began) => began && onClose())}
            >
              Play for everyone{kept.length > 0 && ` (${seconds} s)`}
            </Button>
          </div>
        )}
        <ol>
          {all.map((highlight) => (
            <Row key={highlight.id} highlight={highlight} cut={cut.has(highlight.id)} />
          ))}
        </ol>
      </div>
    </Dialog>
  );
}

function Row({ highlight, cut }: { highlight: Highlight; cut: boolean }) {
  const { id, at, type, text, speaker, faces } = highlight;
  const [face] = faces;
  const isGm = useSeat().viewer.role === 'gm';
  const send = useSend();
  const artOf = usePastArt();
  const Words = cut ? 'del' : 'span';
  return (
    <li>
      {face && <Portrait art={artOf(face, face.seenAt)} colour={face.colour} size={32} />}
      <p>
        <small>{speaker ?? LABELS[type]}</small>
        <Words>{text}</Words>
      </p>
      {isGm && (
        <IconButton
          label={cut ? 'Put back' : 'Cut'}
          icon={cut ? <Undo2 /> : <Scissors />}
          onClick={() => void send({ type: 'recap.choose', entry: id, at, cut: !cut })}
        />
      )}
    </li>
  );
}
