import type { Die as Fallen } from '#shared/dice/die.ts';
import styles from './art.module.css';

/** Outlines on a 24-unit square, with the height at which the number sits. */
const hexagon = { outline: 'M12 .5 22.5 6.25v11.5L12 23.5 1.5 17.75V6.25z', middle: 12 };
const kite = { outline: 'M12 .5 23.5 11v4L12 23.5.5 15v-4z', middle: 12.5 };
const shapes: Record<number, typeof hexagon> = {
  4: { outline: 'M12 1 23.5 22H.5z', middle: 15 },
  6: { outline: 'M6 1h12q5 0 5 5v12q0 5-5 5H6q-5 0-5-5V6q0-5 5-5z', middle: 12 },
  8: { outline: 'M12 .5 23.5 12 12 23.5.5 12z', middle: 12 },
  10: kite,
  12: { outline: 'M12 .5 23.5 9 19 23H5L.5 9z', middle: 13 },
  100: kite,
};

/** Each face's pips, as places on a 3 × 3 grid numbered in reading order. */
const pips = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** What a face shows: pips, as offsets of −1 to 1 from its middle, or else text. */
export function marksOf({ sides, value, fudge }: Fallen) {
  const places = sides === 6 && !fudge ? pips[value - 1] : undefined;
  return {
    pips: places?.map((place) => ({ x: (place % 3) - 1, y: Math.floor(place / 3) - 1 })),
    text: fudge ? (['−', '', '+'][value + 1] ?? '') : String(value),
  };
}

const FATES = ['dropped', 'exploded', 'counted'] as const;

interface DieProps extends Fallen {
  size?: number;
}

export function Die({ colour = 'var(--white)', size = 26, ...die }: DieProps) {
  const { sides, value, fudge } = die;
  const { outline, middle } = shapes[fudge ? 6 : sides] ?? hexagon;
  const marks = marksOf(die);
  const fates = FATES.filter((fate) => die[fate]);
  return (
    <svg
      role="img"
      aria-label={[`${value} on a ${fudge ? 'Fudge die' : `d${sides}`}`, ...fates].join(', ')}
      data-dropped={die.dropped}
      className={styles.die}
      style={{ '--colour': colour }}
      width={size}
      height={size}
      viewBox="0 0 24 24"
    >
      <path className={styles.face} d={outline} />
      {marks.pips?.map(({ x, y }) => (
        <circle key={`${x},${y}`} cx={12 + x * 5.5} cy={12 + y * 5.5} r={2.1} />
      )) ?? (
        <text x={12} y={middle} fontSize={fudge ? 18 : Math.min(12, 24 / String(value).length)}>
          {marks.text}
        </text>
      )}
      {die.dropped && <path className={styles.strike} d="M2 22 22 2" />}
      {die.counted && <path className={styles.counted} d="M2 26.5h20" />}
      {die.exploded && (
        <path
          className={styles.burst}
          d="m21-3 1.8 4.2L27 3l-4.2 1.8L21 9l-1.8-4.2L15 3l4.2-1.8z"
        />
      )}
    </svg>
  );
}
