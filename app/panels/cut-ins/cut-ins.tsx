import { useEffect, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { type CutIn, useSystem } from '#app/state/system-ui.ts';
import { artAttributes } from '#app/ui/portrait.tsx';
import { useTimeout } from '#app/ui/react-effects.ts';
import { urlOfArt, useArt } from '../portraits/use-art.ts';
import styles from './cut-ins.module.css';

const SHOWN_MS = 2400;

/** Shows a cut-in for each big moment in the log. A new one replaces the current one. */
export function CutIns() {
  const seat = useSeat();
  const { cutInOf, rules } = useSystem();
  const [shown, setShown] = useState<{ id: string; cutIn: CutIn }>();

  useEffect(
    () =>
      seat.on('frame', (frame) => {
        for (const [kind, id] of frame) {
          const entry = kind === 'entry' ? seat.get(kind, id) : undefined;
          const cutIn = entry && cutInOf?.(seat.views, entry, rules);
          if (cutIn) setShown({ id, cutIn });
        }
      }),
    [seat, cutInOf, rules],
  );
  useTimeout(shown, SHOWN_MS, () => setShown(undefined));

  return shown && <Splash key={shown.id} {...shown.cutIn} />;
}

/** The log already tells screen readers what happened. */
function Splash({ lead, title, colours, ...pictures }: CutIn) {
  const seat = useSeat();
  const art = useArt(pictures.art);
  const cast = useViews((views) => pictures.cast.map((one) => urlOfArt(seat, views, one)));
  return (
    <div aria-hidden data-cut-in className={styles.cutIn} style={{ '--shown': `${SHOWN_MS}ms` }}>
      <div className={styles.band}>
        {[...new Set(colours)].map((colour, n) => (
          <i key={colour} style={{ '--colour': colour, '--n': n }} />
        ))}
      </div>
      <span className={styles.art} {...artAttributes({ art })} />
      <div className={styles.words}>
        <p>{lead}</p>
        <strong>{title}</strong>
        <div className={styles.cast}>
          {[...new Set(cast)].map((one) => (
            <span key={one} {...artAttributes({ art: one })} />
          ))}
        </div>
      </div>
    </div>
  );
}
