import { mean, quantile, REACH, valueAt } from './lines.ts';

/** Only the highest peaks of a profile take part in the search, which keeps it quick. */
const MOST_PEAKS = 300;

export interface Axes<T> {
  readonly x: T;
  readonly y: T;
}

/** Evenly spaced lines, and where the first lies on each axis. */
export interface Comb extends Axes<number> {
  readonly period: number;
}

/** The positions of a comb's lines, but for those too near the picture's edge to be seen. */
export function teeth(length: number, period: number, phase: number): number[] {
  const first = phase + Math.ceil((REACH.thick - phase) / period) * period;
  const count = Math.ceil((length - REACH.thick - 1 - first) / period);
  const positions = [];
  for (let n = 0; n < count; n++) positions.push(first + n * period);
  return positions;
}

/** A profile's mean under a comb. */
export const strengthOf = (profile: Float32Array, period: number, phase: number) =>
  mean(teeth(profile.length, period, phase).map((at) => valueAt(profile, at)));

/** The comb that meets the most peaks on both axes with the fewest teeth. */
export function bestComb(profiles: Axes<Float32Array>, least: number, most: number) {
  const [foldX, foldY] = [foldingOf(profiles.x), foldingOf(profiles.y)];
  // From one period to the next, the farthest tooth moves by a pixel.
  const step = 1 + 1 / Math.max(profiles.x.length, profiles.y.length);
  let best: Comb | undefined;
  let highest = 0;
  for (let period = least; period <= most; period *= step) {
    const [x, y] = [foldX(period), foldY(period)];
    const score = x.score * y.score;
    if (score > highest) [highest, best] = [score, { period, x: x.phase, y: y.phase }];
  }
  return best && refined(profiles, best);
}

/** Makes a function that folds a profile's peaks by a period, and says where they pile up. */
function foldingOf(profile: Float32Array) {
  const peaks = peaksOf(profile);
  const total = peaks.reduce((sum, { height }) => sum + height, 0);
  const bins = new Float32Array(profile.length);
  return (period: number) => {
    const count = Math.round(period);
    bins.fill(0, 0, count);
    for (const { at, height } of peaks) {
      const turns = at / period;
      const bin = Math.floor((turns - Math.floor(turns)) * count);
      bins[bin] = (bins[bin] ?? 0) + height;
    }
    let [pile, phase] = [0, 0];
    for (let bin = 0; bin < count; bin++) {
      const pair = (bins[bin] ?? 0) + (bins[bin === 0 ? count - 1 : bin - 1] ?? 0);
      if (pair <= pile) continue;
      pile = pair;
      phase = (bin / count) * period;
    }
    const aboveChance = Math.max(0, pile - (2 * total) / count);
    // Dividing by the root of the number of teeth ranks a period above its multiples and fractions.
    return { phase, score: aboveChance / Math.sqrt(profile.length / period) };
  };
}

function peaksOf(profile: Float32Array) {
  const floor = Math.max(0, quantile(profile, 0.5));
  const peaks = [];
  for (let at = 1; at < profile.length - 1; at++) {
    const [before = 0, here = 0, after = 0] = profile.subarray(at - 1, at + 2);
    if (here <= floor || here <= before || here < after) continue;
    const summit = (before - after) / (2 * (before - 2 * here + after));
    peaks.push({ at: at + summit, height: here - floor });
  }
  return peaks.sort((a, b) => b.height - a.height).slice(0, MOST_PEAKS);
}

/** Shifts of up to two pixels, smallest first. */
const SHIFTS = Array.from({ length: 33 }, (_, n) => ((n % 2 ? -1 : 1) * Math.ceil(n / 2)) / 8);

/** It peaks at a line's middle even if that lies between two pixels, where `valueAt` is level. */
const around = (profile: Float32Array, at: number) =>
  valueAt(profile, at - 0.5) + valueAt(profile, at + 0.5);

/** Settles a comb on the profiles, to a fraction of a pixel at its far end. */
function refined(profiles: Axes<Float32Array>, rough: Comb): Comb {
  const cells = Math.max(profiles.x.length, profiles.y.length) / rough.period;
  const { period, x, y } = strongest(
    SHIFTS.map((stretch) => {
      const period = rough.period + stretch / cells;
      const settle = (axis: 'x' | 'y') => {
        const profile = profiles[axis];
        const centred = rough[axis] - (stretch * profile.length) / rough.period / cells / 2;
        // The same teeth are counted in every trial, even if one crosses the picture's edge.
        const numbers = teeth(profile.length, rough.period, rough[axis]).map((at) =>
          Math.round((at - rough[axis]) / rough.period),
        );
        return strongest(
          SHIFTS.map((shift) => ({
            phase: centred + shift,
            strength: mean(numbers.map((n) => around(profile, centred + shift + n * period))),
          })),
        );
      };
      const [x, y] = [settle('x'), settle('y')];
      return { period, x: x.phase, y: y.phase, strength: x.strength + y.strength };
    }),
  );
  return { period, x, y };
}

/** The strongest of the combs that keep one in `times` of this one's teeth. */
export function multipleOf(profiles: Axes<Float32Array>, comb: Comb, times: number): Comb {
  const period = comb.period * times;
  const phase = (axis: 'x' | 'y') =>
    strongest(
      Array.from({ length: times }, (_, n) => comb[axis] + n * comb.period).map((phase) => ({
        phase,
        strength: strengthOf(profiles[axis], period, phase),
      })),
    ).phase;
  return { period, x: phase('x'), y: phase('y') };
}

const strongest = <T extends { strength: number }>(trials: readonly T[]) =>
  trials.reduce((best, trial) => (trial.strength > best.strength ? trial : best));
