import { sure } from '../../engine/kind.ts';
import { viewsOf } from '../../engine/projection.ts';
import { ANY } from '../../engine/viewer.ts';
import type { Cell } from '../../grid/grid.ts';
import { isOnMap } from '../../grid/grid.ts';
import { walk } from '../../grid/walk.ts';
import type { ActorId } from '../actors/actor.ts';
import { gridOf, isInWater, isStage, Scene, type SceneId } from '../scenes/scene.ts';
import type { Play } from '../system.ts';
import { Token, tokensUnder } from './token.ts';

export interface Spot {
  readonly scene: SceneId;
  readonly near: Cell;
  readonly size?: number;
  readonly hidden?: boolean;
}

/** Stands actors in the free, dry cells nearest a spot; on a full map, on the spot itself. */
export function place(play: Play, actors: readonly ActorId[], spot: Spot): void {
  const { scene, near, size = 1, hidden = false } = spot;
  const map = sure(play.tx.get(Scene, scene));
  const grid = gridOf(play.truth, scene);
  // Tokens in plain sight do not step around hidden ones, or the gap would show where those are.
  const views = hidden || !isStage(play.tx, scene) ? play.truth : viewsOf(play.tx, ANY.player);
  const start = {
    x: Math.max(0, Math.min(near.x, grid.columns - size)),
    y: Math.max(0, Math.min(near.y, grid.rows - size)),
  };
  const taken = new Set<string>();
  const keysOf = (cell: Cell) => grid.cellsOf({ cell, size }).map(({ x, y }) => `${x},${y}`);
  const isFree = (cell: Cell) =>
    isOnMap(grid, { cell, size }) &&
    !isInWater(map, { cell, size }) &&
    keysOf(cell).every((key) => !taken.has(key)) &&
    tokensUnder(views, grid, scene, { cell, size }).every(({ id }) => actors.includes(id));

  const stops = walk(grid, { cell: start, size });
  for (const id of actors) {
    let stop = stops.next();
    while (!stop.done && !isFree(stop.value.cell)) stop = stops.next();
    const cell = stop.done ? start : stop.value.cell;
    for (const key of keysOf(cell)) taken.add(key);
    play.tx.put(Token, { id, scene, cell, size, hidden });
  }
}
