import type { Views } from '../../engine/kind.ts';
import type { Footprint, Grid } from '../../grid/grid.ts';
import type { ActorId } from '../actors/actor.ts';
import { gridOf } from '../scenes/scene.ts';
import { tokenOf } from './token.ts';

export interface Gap {
  readonly feet: number;
  readonly adjacent: boolean;
}

/** How far apart two actors are, if they are on one map. */
export function gapBetween(views: Views, one: ActorId, other: ActorId): Gap | undefined {
  const [a, b] = [tokenOf(views, one), tokenOf(views, other)];
  if (!a || !b || a.scene !== b.scene) return undefined;
  return gapOn(gridOf(views, a.scene), a, b);
}

export const gapOn = (grid: Grid, a: Footprint, b: Footprint): Gap => ({
  feet: grid.feet(grid.distance(a, b)),
  adjacent: grid.adjacent(a, b),
});

/** In feet, or only as far as the next cell. */
export type Range = number | 'adjacent';

export const isWithin = (gap: Gap, range: Range): boolean =>
  range === 'adjacent' ? gap.adjacent : gap.feet <= range;
