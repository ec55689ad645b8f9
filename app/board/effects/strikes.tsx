import { useState } from 'react';
import { useTimeout } from '#app/ui/react-effects.ts';
import { camera } from '../camera/camera.ts';
import { type CanvasContext, faded } from '../canvas/context.ts';
import { prefersReducedMotion, progress } from '../motion.ts';
import { Painted } from '../parts.tsx';
import { paintStrike } from './paint-strike.ts';
import type { Strike } from './strike.ts';

const STRIKE_MS = { full: 850, brief: 550 };
/** A squad's strikes follow each other, and all begin within `ALL_MS`. */
const [GAP_MS, ALL_MS] = [130, 650];
/** The moment that is shown, without movement, under reduced motion. */
const STILL = 0.34;

function everyFrame(redraw: () => void) {
  let frame = requestAnimationFrame(function next() {
    redraw();
    frame = requestAnimationFrame(next);
  });
  return () => cancelAnimationFrame(frame);
}

interface StrikesProps {
  strikes: readonly Strike[];
  brief: boolean;
  onEnd: () => void;
}

/** Plays the strikes of one frame as a single shape. */
export function Strikes({ strikes, brief, onEnd }: StrikesProps) {
  const [since] = useState(() => performance.now());
  const ms = STRIKE_MS[brief ? 'brief' : 'full'];
  const gap = Math.min(GAP_MS, ALL_MS / strikes.length);
  const whole = ms + gap * (strikes.length - 1);
  useTimeout(since, whole, onEnd);

  function paint(context: CanvasContext) {
    const { x, y, scale } = camera();
    const still = prefersReducedMotion();
    faded(context, still ? 1 - progress(since, whole) ** 3 : 1, () => {
      context.translate(x, y);
      context.scale(scale, scale);
      for (const [n, strike] of strikes.entries()) {
        const time = still ? STILL : progress(since + n * gap, ms);
        if (time > 0) paintStrike(context, strike, time, n + (Math.floor(since) % 97));
      }
    });
  }
  return <Painted paint={paint} redrawOn={everyFrame} />;
}
