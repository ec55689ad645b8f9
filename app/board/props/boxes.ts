import { clamp } from '#shared/geometry/box.ts';
import { boundsOf, type Rectangle } from '#shared/geometry/rectangle.ts';
import type { Grid, Point } from '#shared/grid/grid.ts';
import { centreNear } from '#shared/grid/grid.ts';
import type { PropId } from '#shared/table/map/props/prop.ts';
import type { Scene } from '#shared/table/map/scenes/scene.ts';
import type { Board } from '../board-context.ts';
import { onMap, plus } from '../geometry.ts';
import { createPreviews } from '../previews.ts';

export type Boxes = ReadonlyMap<PropId, Rectangle>;

const { previewOf, usePreview, hold, letGo, showUntil } = createPreviews<PropId, Rectangle>();

export { hold, letGo, showUntil };

interface Boxed {
  readonly id: PropId;
  readonly box: Rectangle;
}

export const shownBox = ({ id, box }: Boxed): Rectangle => previewOf(id) ?? box;
export const useShownBox = ({ id, box }: Boxed): Rectangle => usePreview(id) ?? box;

export function sendBoxes(send: Board['send'], boxes: Boxes) {
  const edits = [...boxes].map(([prop, box]) => ({ prop, box }));
  return showUntil(send({ type: 'prop.edit', edits }), boxes);
}

/** Whether the key that turns snapping off is down. Systems keep different ones for themselves. */
export const isFreehand = ({ altKey, ctrlKey, metaKey }: MouseEvent) =>
  altKey || ctrlKey || metaKey;

export function shiftedBoxes(grid: Grid, boxes: Boxes, by: Point): Boxes {
  return new Map([...boxes].map(([id, box]) => [id, { ...box, ...onMap(grid, plus(box, by)) }]));
}

/** Centres a box on the nearest block of squares of its size, or on the nearest hex. */
export function snapped({ shape }: Pick<Scene, 'shape'>, grid: Grid, box: Rectangle): Rectangle {
  if (shape !== 'square') {
    const centre = centreNear(grid, onMap(grid, box));
    return { ...box, ...onMap(grid, centre) };
  }
  const along = (centre: number, side: number, room: number) => {
    const cells = clamp(Math.round(side), 1, room);
    return clamp(Math.round(centre - cells / 2), 0, room - cells) + cells / 2;
  };
  const { left, top, right, bottom } = boundsOf(box);
  return {
    ...box,
    x: along(box.x, right - left, grid.width),
    y: along(box.y, bottom - top, grid.height),
  };
}
