import {
  distanceAlong,
  distanceBetween,
  distanceTo,
  endpointsOf,
  lengthOf,
  nearestOn,
  pointAt,
  rounded,
} from '../../../geometry/segment.ts';
import type { Point } from '../../../grid/grid.ts';
import type { Wall, WallType } from './wall.ts';

/** Two walls share a stretch if they run this close together, for longer than this. */
const NEAR = 0.1;

export function wallBetween(from: Point, to: Point, type: WallType): Wall {
  return [rounded(from.x), rounded(from.y), rounded(to.x), rounded(to.y), type];
}

function liesOn(top: Wall, base: Wall): boolean {
  const isApart = (axis: 0 | 1) => {
    const far = axis === 0 ? 2 : 3;
    return (
      Math.min(top[axis], top[far]) > Math.max(base[axis], base[far]) + NEAR ||
      Math.max(top[axis], top[far]) < Math.min(base[axis], base[far]) - NEAR
    );
  };
  if (isApart(0) || isApart(1)) return false;
  const [a, b] = endpointsOf(top);
  const [from, to] = [nearestOn(base, a), nearestOn(base, b)];
  return (
    distanceBetween(from, to) > NEAR && Math.max(distanceTo(top, from), distanceTo(top, to)) <= NEAR
  );
}

/** The parts of `base` that `top` does not cover. They end exactly at the ends of `top`. */
function around(base: Wall, top: Wall): Wall[] {
  if (!liesOn(top, base)) return [base];
  const [start, end] = endpointsOf(base);
  const [a, b] = endpointsOf(top);
  const [first, last] = distanceAlong(base, a) < distanceAlong(base, b) ? [a, b] : [b, a];
  return [
    ...(distanceAlong(base, first) > 0.001 ? [wallBetween(start, first, base[4])] : []),
    ...(distanceAlong(base, last) < lengthOf(base) - 0.001
      ? [wallBetween(last, end, base[4])]
      : []),
  ];
}

/** The parts of a wall that no door or window covers. */
export const aroundAll = (base: Wall, tops: readonly Wall[]): Wall[] =>
  tops.reduce((parts, top) => parts.flatMap((part) => around(part, top)), [base]);

/** Moves each end onto the wall that it is beside, so that no kink gives away a secret door. */
function aligned(wall: Wall, bases: readonly Wall[]): Wall {
  const onto = (tip: Point) => {
    const base = bases.find((one) => distanceTo(one, tip) <= NEAR);
    return base ? pointAt(base, distanceAlong(base, tip)) : tip;
  };
  const [a, b] = endpointsOf(wall);
  return wallBetween(onto(a), onto(b), wall[4]);
}

/**
 * The walls to remove and add so that a new one replaces the stretch that it lies on. A plain
 * wall that is drawn across a shorter door or window goes around it instead.
 */
export function overlay(standing: Iterable<Wall>, drawn: Wall): { removed: Wall[]; added: Wall[] } {
  const isPlain = drawn[4] === 'wall';
  const overlapping: Wall[] = [];
  for (const wall of standing)
    if (!(isPlain && wall[4] === 'wall') && liesOn(drawn, wall)) overlapping.push(wall);
  const kept = overlapping.filter((wall) => isPlain && lengthOf(wall) < lengthOf(drawn) - NEAR);
  const removed = overlapping.filter((wall) => !kept.includes(wall));
  const top = aligned(drawn, removed);
  return {
    removed,
    added: [...removed.flatMap((wall) => around(wall, top)), ...aroundAll(top, kept)],
  };
}
