import type { Box } from '#shared/geometry/segment.ts';
import type { Grid, Point } from '#shared/grid/grid.ts';

export type { Box };

export function boxAround(points: readonly Point[], margin = 0): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export const holds = (box: Box, { x, y }: Point, margin = 0): boolean =>
  x >= box.left - margin &&
  x <= box.right + margin &&
  y >= box.top - margin &&
  y <= box.bottom + margin;

export const middleOf = ({ left, top, right, bottom }: Box): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

export const extentOf = ({ width, height }: Pick<Grid, 'width' | 'height'>): Box => ({
  left: 0,
  top: 0,
  right: width,
  bottom: height,
});

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));
