import { clsx } from 'clsx';
import { useState } from 'react';
import { useReducedMotion } from '#app/board/motion.ts';
import { imageUrl } from '#app/connection/images.ts';
import { linkViewOf } from '#app/connection/link-view.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import type { CutIn, Performer } from '#app/state/system-ui.ts';
import { useSkip } from '#app/state/use-animation.ts';
import { artAttributes } from '#app/ui/portrait.tsx';
import { DOUBLE_PRESS_MS } from '#app/ui/press-guard.ts';
import { useTimeout } from '#app/ui/react-effects.ts';
import { UploadedPortrait } from '#shared/table/core/portraits/portrait.ts';
import type { Art } from '#shared/table/core/table/system.ts';
import { useArt } from '../portraits/use-art.ts';
import type { Showing } from './choosing.ts';
import styles from './splash.module.css';

const SHOWN_MS: Readonly<Record<CutIn['layout'], number>> = {
  strike: 2200,
  morph: 2500,
  summon: 2300,
  'line-up': 3200,
  combine: 3200,
  entrance: 2600,
  growth: 2600,
  title: 3600,
};
const REPEAT_SHOWN_MS = 1200;
const FADE_MS = 250;
/** It is hidden from screen readers, because the log already tells them what happened. */
export function Splash({ entry, cutIn, repeat, onDone }: Showing & { onDone: () => void }) {
  const banner = useReducedMotion() || repeat;
  const shownMs = repeat ? REPEAT_SHOWN_MS : SHOWN_MS[cutIn.layout];
  const [fading, setFading] = useState<string>();
  useTimeout(entry, shownMs, () => setFading(entry));
  useTimeout(entry, shownMs + FADE_MS, onDone);
  const [began] = useState(() => performance.now());
  useSkip(true, ({ type, timeStamp }) => {
    // The second press of a double click must not skip what the first began.
    if (type === 'keydown' || timeStamp - began > DOUBLE_PRESS_MS) onDone();
  });

  return (
    <div
      aria-hidden
      data-cut-in={banner ? 'banner' : cutIn.layout}
      data-fading={fading === entry}
      className={styles.cutIn}
      style={{
        '--fade': `${FADE_MS}ms`,
        '--count': cutIn.cast.length,
        '--colour': cutIn.cast[0]?.colour,
        '--letters': cutIn.title.length,
      }}
    >
      {banner ? <Banner {...cutIn} /> : <FullScreen key={cutIn.layout} {...cutIn} />}
      {!banner && !linkViewOf(location.href) && <small>Press anywhere to skip</small>}
    </div>
  );
}

/** For a repeat, and for reduced motion. It leaves the board in view. */
function Banner({ lead, title, art, cast }: CutIn) {
  return (
    <div className={styles.banner}>
      <Stripes cast={cast} />
      {art ? <Picture art={art} className={styles.badge} /> : <Badges cast={cast} />}
      <div>
        <p>{lead}</p>
        <strong>{title}</strong>
      </div>
    </div>
  );
}

function FullScreen({ layout, lead, title, art, cast }: CutIn) {
  const [first] = cast;
  const words = (
    <div className={styles.words}>
      <p>{lead}</p>
      <strong>{title}</strong>
      {layout === 'morph' && <b>{first?.role}</b>}
      {['strike', 'summon', 'combine'].includes(layout) && <Badges cast={cast} />}
    </div>
  );

  if (layout === 'line-up') {
    return (
      <>
        <ol className={styles.lineUp}>
          {cast.map((one, n) => (
            <li
              key={one.id}
              style={{ '--colour': one.colour, '--n': n, '--letters': one.name.length }}
            >
              <Emblem {...one} />
              <Change {...one} />
              <p>
                <b>{one.name}</b>
                {one.role}
              </p>
            </li>
          ))}
        </ol>
        {words}
      </>
    );
  }

  if (layout === 'title') {
    return (
      <>
        <div className={styles.rays} />
        <Badges cast={cast} />
        {words}
        <Stripes cast={cast} />
      </>
    );
  }

  return (
    <>
      {layout !== 'strike' && <div className={styles.rays} />}
      <div className={styles.band}>
        <Stripes cast={cast} />
        {layout === 'morph' && first && <Emblem {...first} />}
      </div>
      <div className={styles.centre}>
        {layout === 'combine' && <Badges cast={cast} />}
        <div className={styles.disc}>
          {layout === 'morph' && first ? <Change {...first} /> : art && <Picture art={art} />}
        </div>
      </div>
      {words}
    </>
  );
}

function Stripes({ cast }: Pick<CutIn, 'cast'>) {
  const colours = new Set(cast.map(({ colour }) => colour));
  return (
    <div className={styles.stripes}>
      {[...colours].map((colour, n) => (
        <i key={colour} style={{ '--colour': colour, '--n': n }} />
      ))}
    </div>
  );
}

function Badges({ cast }: Pick<CutIn, 'cast'>) {
  return (
    <div className={styles.badges}>
      {cast.map(({ id, art, colour }, n) => (
        <span key={id} className={styles.badge} style={{ '--colour': colour, '--n': n }}>
          <Picture art={art} />
        </span>
      ))}
    </div>
  );
}

/** A performer's art, which takes over from their face if they have one. */
function Change({ id, art, face }: Performer) {
  const seat = useSeat();
  const upload = useViews((views) => views.get(UploadedPortrait, id)?.image);
  return (
    <div className={styles.change}>
      <Picture art={art} />
      {face && (
        <Picture art={{ art: upload ? imageUrl(seat, upload) : face }} className={styles.face} />
      )}
    </div>
  );
}

function Emblem({ emblem }: Performer) {
  return emblem && <span className={styles.emblem} {...artAttributes({ art: emblem })} />;
}

function Picture({ art, className }: { art: Art; className?: string | undefined }) {
  return (
    <span className={clsx(styles.picture, className)} {...artAttributes({ art: useArt(art) })} />
  );
}
