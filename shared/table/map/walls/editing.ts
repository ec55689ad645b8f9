import { sum } from '../../../dice/die.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { boxOf, type Chunk, chunksUnder } from '../../../geometry/chunk.ts';
import {
  clipped,
  endpointsOf,
  lengthOf,
  type Segment,
  spanInside,
} from '../../../geometry/segment.ts';
import type { Grid } from '../../../grid/grid.ts';
import type { Play } from '../../core/table/system.ts';
import type { GridChange } from '../scenes/regrid.ts';
import { chunkId, gridOf, MOST_CELLS, type SceneId } from '../scenes/scene.ts';
import { MARGIN } from './known-walls.ts';
import { overlay, wallBetween } from './overlaps.ts';
import { type Wall, Walls, wallKey, wallsIn, wallsOf } from './wall.ts';

/** The most walls in a scene, counting one that crosses several chunks once for each. */
export const MOST_WALLS = 60_000;

/** The part of a wall that is on the map or within `overhang` of it, if any of it is. */
function trimmed(
  wall: Wall,
  { width, height }: Pick<Grid, 'width' | 'height'>,
  overhang = 0,
): Wall | undefined {
  const [right, bottom] = [width + overhang, height + overhang];
  return clipped(wall, { left: -overhang, top: -overhang, right, bottom });
}

/** Erases some walls and draws others, each of which replaces the stretch that it lies on. */
export function editWalls(
  play: Play,
  scene: SceneId,
  erased: readonly Wall[],
  drawn: readonly Wall[],
): Refusal | undefined {
  const grid = gridOf(play.truth, scene);
  const ids = new Set<string>();
  for (const wall of [...erased, ...drawn])
    for (const chunk of chunksNear(wall)) ids.add(chunkId(scene, chunk));
  const nearby = [...ids].flatMap((id) => play.tx.get(Walls, id)?.walls ?? []);
  const before = new Map(nearby.map((wall) => [wallKey(wall), wall]));
  const after = new Map(before);
  for (const wall of erased) after.delete(wallKey(wall));
  for (const wall of drawn) {
    // An existing wall may overhang the map after a change of grid, and keeps its length.
    const part = before.has(wallKey(wall)) ? wall : trimmed(wall, grid);
    if (!part) continue;
    after.delete(wallKey(part));
    const { removed, added } = overlay(after.values(), part);
    for (const one of removed) after.delete(wallKey(one));
    for (const one of added) if (lengthOf(one) > 0) after.set(wallKey(one), one);
    if (after.size > MOST_WALLS) return TOO_MANY_WALLS;
  }
  return replaceWalls(
    play,
    scene,
    [...before].flatMap(([ends, wall]) => (after.has(ends) ? [] : [wall])),
    [...after].flatMap(([ends, wall]) => (before.get(ends) === wall ? [] : [wall])),
  );
}

/** Moves a scene's walls onto its new grid, and cuts off what is then beyond the map. */
export function regridWalls(
  play: Play,
  scene: SceneId,
  { cause, grid, toNew }: GridChange,
): Refusal | undefined {
  if (cause === 'reshape') return undefined;
  const moved = wallsOf(play.truth, scene).flatMap((wall): Wall[] => {
    const [from, to] = endpointsOf(wall);
    // A wall along the picture's edge is kept when the grid ends just short of it.
    const kept = trimmed(wallBetween(toNew(from), toNew(to), wall[4]), grid, MARGIN);
    return kept ? [kept] : [];
  });
  for (const { id } of play.tx.find(wallsIn, scene)) play.tx.remove(Walls, id);
  return replaceWalls(play, scene, [], moved);
}

/** Removes some walls and adds others. An added wall replaces one with the same ends. */
function replaceWalls(
  play: Play,
  scene: SceneId,
  removed: readonly Segment[],
  added: readonly Wall[],
): Refusal | undefined {
  const { tx } = play;
  const edits = new Map<string, { chunk: Chunk; removed: Set<string>; added: Map<string, Wall> }>();
  const editsFor = (segment: Segment) =>
    chunksNear(segment).map((chunk) => {
      const id = chunkId(scene, chunk);
      const edit = edits.get(id) ?? { chunk, removed: new Set(), added: new Map() };
      edits.set(id, edit);
      return edit;
    });

  for (const segment of removed)
    for (const edit of editsFor(segment)) edit.removed.add(wallKey(segment));
  let listed = 0;
  for (const wall of added) {
    for (const edit of editsFor(wall)) {
      edit.added.set(wallKey(wall), wall);
      if (++listed > MOST_WALLS) return TOO_MANY_WALLS;
    }
  }
  for (const [id, { chunk, removed, added }] of edits) {
    const standing = tx
      .get(Walls, id)
      ?.walls.filter((wall) => !removed.has(wallKey(wall)) && !added.has(wallKey(wall)));
    const walls = [...(standing ?? []), ...added.values()];
    if (walls.length > 0) tx.put(Walls, { id, scene, ...chunk, walls });
    else tx.remove(Walls, id);
  }
  return sum(tx.find(wallsIn, scene).map(({ walls }) => walls.length)) > MOST_WALLS
    ? TOO_MANY_WALLS
    : undefined;
}

export const TOO_MANY_WALLS = refuse(
  `A scene holds at most ${MOST_WALLS.toLocaleString('en')} lengths of wall.`,
);

/** The chunks that list a wall. */
export function chunksNear(segment: Segment): Chunk[] {
  const [x1, y1, x2, y2] = segment;
  return chunksUnder({
    left: Math.min(x1, x2) - MARGIN,
    top: Math.min(y1, y2) - MARGIN,
    right: Math.min(MOST_CELLS + 1, Math.max(x1, x2)) + MARGIN,
    bottom: Math.min(MOST_CELLS + 1, Math.max(y1, y2)) + MARGIN,
  }).filter((chunk) => spanInside(segment, boxOf(chunk, MARGIN)));
}
