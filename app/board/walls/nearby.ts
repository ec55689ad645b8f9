import { useShallow } from 'zustand/react/shallow';
import { useViews } from '#app/connection/use-views.ts';
import type { Tool } from '#app/state/ui-state.ts';
import type { Views } from '#shared/engine/kind.ts';
import { type Box, boxAround } from '#shared/geometry/box.ts';
import { CHUNK_CELLS, chunksUnder } from '#shared/geometry/chunk.ts';
import type { Point } from '#shared/grid/grid.ts';
import { chunkId, type SceneId } from '#shared/table/map/scenes/scene.ts';
import { type Wall, Walls, wallKey } from '#shared/table/map/walls/wall.ts';
import { boxInView, type Camera, useCamera } from '../camera/camera.ts';

export type WallTool = Extract<Tool, { type: 'walls' }>;

const chunksIn = (views: Views, scene: SceneId, box: Box): Walls[] =>
  chunksUnder(box).flatMap((chunk) => views.get(Walls, chunkId(scene, chunk)) ?? []);

/** The corners of the chunks in view, which change far less often than the camera does. */
function chunkCorners(view: Camera): Box {
  const corner = (cells: number) => Math.floor(cells / CHUNK_CELLS) * CHUNK_CELLS;
  const { left, top, right, bottom } = boxInView(view);
  return { left: corner(left), top: corner(top), right: corner(right), bottom: corner(bottom) };
}

/** A box of whole chunks that covers the view. */
export function useBoxInView(): Box {
  const box = useCamera(useShallow(chunkCorners));
  return { ...box, right: box.right + CHUNK_CELLS, bottom: box.bottom + CHUNK_CELLS };
}

export function useChunksInView(scene: SceneId): Walls[] {
  const box = useCamera(useShallow(chunkCorners));
  return useViews((views) => chunksIn(views, scene, box));
}

/** The walls of the chunks that are within some cells of a point, each once. */
export function wallsNear(views: Views, scene: SceneId, at: Point, within: number): Wall[] {
  const listed = chunksIn(views, scene, boxAround([at], within)).flatMap(({ walls }) => walls);
  return [...new Map(listed.map((wall) => [wallKey(wall), wall])).values()];
}

/** The selected wall's current record, unless an undo or another GM has removed it. */
export function pickedWall(views: Views, scene: SceneId, { picked }: WallTool): Wall | undefined {
  if (!picked) return undefined;
  const near = wallsNear(views, scene, { x: picked[0], y: picked[1] }, 1);
  return near.find((wall) => wallKey(wall) === wallKey(picked));
}
