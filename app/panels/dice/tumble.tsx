import { Lock } from 'lucide-react';
import { useLayoutEffect, useRef, useState } from 'react';
import { easeOut, prefersReducedMotion } from '#app/board/motion.ts';
import { useTimeout } from '#app/ui/react-effects.ts';
import type { Die } from '#shared/dice/die.ts';
import { clamp } from '#shared/geometry/box.ts';
import styles from './dice.module.css';
import { paintDie } from './paint-die.ts';
import type { Roll } from './roll.ts';

const TIMES = { full: { tumble: 900, shown: 2800 }, brief: { tumble: 480, shown: 1700 } };
/** These are in radii of a die. Dice come in from the right, over the room that is left there. */
const [PITCH, MARGIN, RUN_UP] = [2.35, 0.8, 2];
const PER_ROW = 6;
/** The share of the tumble by which the last die follows the first. */
const STAGGER = 0.25;

interface TumbleProps {
  roll: Roll;
  brief: boolean;
  onEnd: () => void;
}

/** Dice that roll in and stop on their result. Nothing is drawn once they are still. */
export function Tumble({ roll, brief, onEnd }: TumbleProps) {
  const { entry, dice, more } = roll;
  const { tumble, shown } = TIMES[brief ? 'brief' : 'full'];
  const [still] = useState(prefersReducedMotion);
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = Math.min(PER_ROW, dice.length) * PITCH + 2 * (MARGIN + RUN_UP);
  const height = Math.ceil(dice.length / PER_ROW) * PITCH + 2 * MARGIN;
  useTimeout(roll, shown, onEnd);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    const radius = (context.canvas.clientWidth * devicePixelRatio) / width;
    const since = performance.now();
    let frame = 0;
    const paint = () => {
      const time = still ? 1 : Math.min(1, (performance.now() - since) / tumble);
      // Setting a canvas's size also clears it.
      Object.assign(context.canvas, { width: width * radius, height: height * radius });
      context.scale(radius, radius);
      for (const [n, die] of dice.entries()) {
        const own = clamp((time - (STAGGER * n) / dice.length) / (1 - STAGGER), 0, 1);
        const inRow = Math.min(PER_ROW, dice.length - n + (n % PER_ROW));
        context.save();
        context.translate(
          width / 2 + ((n % PER_ROW) - (inRow - 1) / 2) * PITCH,
          MARGIN + (Math.floor(n / PER_ROW) + 0.5) * PITCH,
        );
        paintThrow(context, { colour: entry.colour, ...die }, own, n + (entry.at % 97));
        context.restore();
      }
      if (time < 1) frame = requestAnimationFrame(paint);
    };
    paint();
    return () => cancelAnimationFrame(frame);
  }, [dice, entry, still, tumble, width, height]);

  const total = entry.speaker ? entry.roll?.total : undefined;
  return (
    <div aria-hidden className={styles.corner}>
      <div
        data-tumble
        className={styles.tumble}
        style={{ '--tumble': `${tumble}ms`, '--shown': `${shown}ms`, '--run-up': RUN_UP }}
      >
        <canvas ref={canvas} style={{ width: `${width}em`, height: `${height}em` }} />
        <p>
          {entry.privacy && <Lock size="1em" />}
          {entry.speaker && <span>{entry.speaker}</span>}
          {total !== undefined && <b>{total}</b>}
          {more > 0 && (
            <small>
              and {more} more {more === 1 ? 'die' : 'dice'}
            </small>
          )}
        </p>
      </div>
    </div>
  );
}

/** One die on its way to the origin, at a `time` from 0 to 1. */
function paintThrow(context: CanvasRenderingContext2D, die: Die, time: number, seed: number) {
  const left = (1 - time) ** 2;
  const bounce = Math.abs(Math.cos(time * 2.5 * Math.PI)) * (1 - time) ** 1.5;
  const landed = clamp((time - 0.85) / 0.15, 0, 1);
  context.globalAlpha = Math.min(1, time * 10) * (die.dropped ? 1 - 0.45 * landed : 1);
  context.translate((1 - easeOut(time)) * RUN_UP, 0);

  const ring = die.exploded ? '#fbd95b' : die.counted ? '#62dd92' : undefined;
  const shadow = context.createRadialGradient(0, 0.15, 0.6, 0, 0.15, 1.5);
  shadow.addColorStop(0, ring && landed > 0 ? ring : '#000a');
  shadow.addColorStop(1, ring && landed > 0 ? `${ring}00` : '#0000');
  context.fillStyle = shadow;
  context.fillRect(-1.5, -1.35, 3, 3);

  const scale = 1 + 0.2 * bounce - (die.dropped ? 0.25 * landed : 0);
  context.translate(0, -0.5 * bounce);
  context.scale(scale, scale);
  paintDie(context, die, left, seed);
}
