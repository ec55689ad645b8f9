import type { Point } from '#shared/grid/grid.ts';

export const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function nearest<T>(things: readonly T[], away: (thing: T) => number, within = Infinity) {
  return things.filter((thing) => away(thing) <= within).sort((a, b) => away(a) - away(b))[0];
}
