import { clamp } from '#shared/geometry/box.ts';
import { type Clip, PRELOAD_MS } from '#shared/table/story/music/playback.ts';

/** A sound that is late by less than this still plays from its beginning. */
export const LATE_SOUND_MS = 1000;
/** Drift past this is corrected by a jump. Less is made up by playing faster or slower. */
export const JUMP_MS = 120;
const DRIFT_MS = 40;
const RATE_STEP = 0.03;

export const isOver = ({ until }: Clip, now: number): boolean => until !== null && now >= until;

/** The times at which a clip's file begins: for a loop, this round's and any that is about to. */
export function originsOf(clip: Clip, now: number): number[] {
  const { origin, duration, until } = clip;
  if (until !== null) return [origin];
  const round = origin + duration * Math.max(0, Math.floor((now - origin) / duration));
  return round + duration - now <= PRELOAD_MS ? [round, round + duration] : [round];
}

/**
 * The speed at which to play while `ahead` milliseconds ahead. A correction runs until the drift is
 * gone, because each change of speed can be heard.
 */
export function rateFor(ahead: number, rate: number): number {
  if (Math.abs(ahead) > DRIFT_MS) return 1 - Math.sign(ahead) * RATE_STEP;
  return Math.sign(1 - rate) === Math.sign(ahead) ? rate : 1;
}

export interface Fade {
  readonly at: number;
  readonly ms: number;
}

/** How far a fade has got, from 0 to 1. */
export const progressOf = ({ at, ms }: Fade, now: number): number =>
  ms === 0 ? 1 : clamp((now - at) / ms, 0, 1);
