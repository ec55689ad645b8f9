import { useCallback, useEffect, useState } from 'react';
import { Logged } from '#app/connection/new-entries.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useWantsAnimation } from '#app/state/animations.ts';
import { Die } from '#app/ui/die.tsx';
import { useTimeout } from '#app/ui/react-effects.ts';
import type { Entry } from '#shared/engine/entry.ts';
import { fightOf } from '#shared/table/combat/fight/fight.ts';
import { struckOut } from '#shared/table/history/standing.ts';
import { captionOf } from './caption.ts';
import styles from './captions.module.css';
import { followStory, openingEvent } from './story-events.ts';

const SHOWN_MS = 9000;
const MOST_DICE = 8;

interface CaptionsProps {
  /**
   * For spectators, who arrive at any moment: it opens with the last thing that happened, and a
   * fight is never without a caption. Their screen has an `Announcer`, so this is silent.
   */
  broadcast?: boolean;
}

/** Captions for the latest events. The caller positions them. */
export function Captions({ broadcast = false }: CaptionsProps) {
  const seat = useSeat();
  const opening = useCallback(
    () => (broadcast ? openingEvent(seat).entries : []),
    [seat, broadcast],
  );
  const [shown, setShown] = useState<readonly Entry[]>(opening);
  // The GM's notice of an undo is private, so it does not replace the caption that it takes back.
  const standing = useViews((views) => {
    const undone = shown.length > 0 ? struckOut(views.all(Logged)) : undefined;
    return shown.filter(({ id }) => !undone?.has(id));
  });
  const stays = useViews((views) => broadcast && fightOf(views) !== undefined);

  useEffect(
    () =>
      followStory(
        seat,
        // A story scene shows its latest line itself.
        ({ entries }) => entries.some(({ id }) => id !== seat.get('speaker', 'speaker')?.entry),
        ({ entries }) => setShown(entries),
      ),
    [seat],
  );
  useEffect(() => seat.on('reset', () => setShown(opening())), [seat, opening]);
  useTimeout(!stays && shown.length > 0 && shown, SHOWN_MS, () => setShown([]));

  return (
    <section
      aria-label="Captions"
      aria-live={broadcast ? 'off' : 'polite'}
      className={styles.captions}
    >
      {standing.map((entry) => (
        <Caption key={entry.id} entry={entry} />
      ))}
    </section>
  );
}

function Caption({ entry }: { entry: Entry }) {
  const { text, dice, verdict } = captionOf(entry);
  const tumbles = useWantsAnimation('dice') && dice.length > 0;
  return (
    <div className={styles.caption} data-tumbles={tumbles} style={{ '--colour': entry.colour }}>
      <p>{text}</p>
      {verdict && (
        <div className={styles.verdict} data-tone={verdict.tone}>
          {dice.length <= MOST_DICE &&
            [...dice.entries()].map(([place, die]) => (
              <Die key={place} {...die} colour={die.colour ?? entry.colour} />
            ))}
          <b>{verdict.text}</b>
        </div>
      )}
    </div>
  );
}
