import download from 'js-file-download';
import { Download } from 'lucide-react';
import { useMemo } from 'react';
import { faceOf } from '#app/panels/actors/face.ts';
import { Preview } from '#app/panels/recap/slides.tsx';
import { useHighlights } from '#app/panels/recap/use-highlights.ts';
import { useRules } from '#app/state/system-ui.ts';
import { Button } from '#app/ui/button.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import type { Entry } from '#shared/engine/entry.ts';
import { applyFrame } from '#shared/engine/frame.ts';
import { Rows } from '#shared/engine/rows.ts';
import type { Beat } from '#shared/protocol/questions.ts';
import { partyMembers } from '#shared/table/core/actors/actor.ts';
import { hasFeature, type Rulebook } from '#shared/table/core/table/system.ts';
import { listed, quantity } from '#shared/table/core/table/wording.ts';
import { recapOf } from '#shared/table/history/recap.ts';
import { recapFileName, recapMarkdown } from '#shared/table/history/recap-markdown.ts';
import styles from './recap.module.css';
import type { Recording } from './use-recording.ts';

/** Rebuilds the episode's whole log, of which a seat holds only the end, and its final party. */
function recapOfFrames(rules: Rulebook, steps: readonly Beat[], from: number) {
  const entries = new Rows();
  let views = new Rows();
  for (const { frame, fresh } of steps) {
    if (fresh) views = new Rows();
    applyFrame(
      views,
      frame.filter(([kind]) => kind !== 'entry'),
    );
    for (const [kind, id, fields] of frame) {
      if (kind === 'entry') entries.set(kind, id, { id, ...fields });
    }
  }
  const log = entries.all<Entry>({ name: 'entry' }).filter(({ at }) => at >= from);
  const cast = partyMembers(views).map(({ id }) => faceOf(rules, views, id));
  return { log, recap: recapOf(log, cast) };
}

export function RecapCard({ recording: { episode, past } }: { recording: Recording }) {
  const rules = useRules();
  const { log, recap } = useMemo(
    () => recapOfFrames(rules, past.steps, episode.from),
    [rules, past, episode],
  );
  const { biggestHit, mostAssists, luck } = recap;
  const { kept, loading } = useHighlights(episode.from);

  function save() {
    const text = recapMarkdown(episode.title, recap, log, !hasFeature(rules, 'damage'), kept);
    download(text, recapFileName(episode.title), 'text/markdown');
  }

  return (
    <div className={styles.recap}>
      {kept.length > 0 && (
        <div className={styles.whole}>
          <Preview highlights={kept} />
        </div>
      )}
      {hasFeature(rules, 'damage') && (
        <>
          <section>
            <h3>Biggest hit</h3>
            <strong>{biggestHit?.damage ?? 0}</strong>
            <p>{biggestHit?.text ?? 'Nobody was hurt.'}</p>
          </section>
          <section>
            <h3>Most assists</h3>
            <strong>{mostAssists?.count ?? 0}</strong>
            <p>{mostAssists ? listed(mostAssists.names) : 'Nobody assisted.'}</p>
          </section>
        </>
      )}
      <section className={styles.whole}>
        <h3>Dice luck</h3>
        <ul>
          {luck.map(({ star, dice, percent }) => (
            <li key={star.id} style={{ '--colour': star.colour, '--luck': `${percent}%` }}>
              <Portrait art={star.art} colour={star.colour} size={32} />
              <span>
                <b>{star.name}</b>
                <small>{quantity(dice, 'die', 'dice')}</small>
              </span>
              <i />
              <b>{percent}%</b>
            </li>
          ))}
        </ul>
        <p>
          {luck.length > 0
            ? 'How high their dice fell. 50% is average.'
            : `No ${rules.character.one} rolled a die.`}
        </p>
      </section>
      <Button
        variant="primary"
        icon={<Download />}
        className={styles.whole}
        busy={loading}
        onClick={save}
      >
        Save as Markdown, with the log
      </Button>
    </div>
  );
}
