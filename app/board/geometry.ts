import { type Box, clamp, holds } from '#shared/geometry/box.ts';
import type { Grid, Point } from '#shared/grid/grid.ts';

export const plus = (point: Point, by: Point): Point => ({ x: point.x + by.x, y: point.y + by.y });
export const minus = (to: Point, from: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

/** The nearest point that is on the map. */
export const onMap = (grid: Grid, { x, y }: Point): Point => ({
  x: clamp(x, 0, grid.width),
  y: clamp(y, 0, grid.height),
});

export const surrounds = (outer: Box, { left, top, right, bottom }: Box): boolean =>
  holds(outer, { x: left, y: top }) && holds(outer, { x: right, y: bottom });

export function nearest<T>(things: readonly T[], away: (thing: T) => number, within = Infinity) {
  return things.filter((thing) => away(thing) <= within).sort((a, b) => away(a) - away(b))[0];
}
