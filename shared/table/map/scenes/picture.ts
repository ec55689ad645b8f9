import type { Kind, Views } from '../../../engine/kind.ts';
import { memoize } from '../../../engine/memoize.ts';
import type { Point } from '../../../grid/grid.ts';
import { gridFor, Scene, type SceneId, sceneVisibility } from './scene.ts';

export interface PictureView {
  readonly id: SceneId;
  /** Random, and new with each upload. It tells a browser that its tiles are stale. */
  readonly edition: string;
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** The pixel at the grid's top left corner. */
  readonly origin: Point;
  /** It may be fractional. */
  readonly pixelsPerCell: number;
}

/** A scene's uploaded map, and how it lies under the grid. */
export interface Picture extends PictureView {
  /** The file's hash. It would identify the map, so it stays on the server. */
  readonly asset: string;
}

export const Picture: Kind<'picture', Picture, PictureView> = {
  name: 'picture',
  view: ({ id, edition, width, height, origin, pixelsPerCell }, viewer, world) =>
    sceneVisibility(world, viewer, id)
      ? { id, edition, width, height, origin, pixelsPerCell }
      : undefined,
};

/** The most pixels that a built-in map is tiled at. Its patterns take memory to draw any larger. */
const BUILT_IN_PIXELS = { cell: 320, side: 9600 };

/**
 * The size at which a scene's built-in map is tiled. Nothing in it depends on which map that is.
 * A scene always gives the same object, because tiles are fetched again when their picture changes.
 */
export const builtInPicture = memoize((scene: Scene): PictureView => {
  const grid = gridFor(scene);
  const fitting = Math.floor(BUILT_IN_PIXELS.side / Math.max(grid.width, grid.height));
  const pixelsPerCell = Math.min(BUILT_IN_PIXELS.cell, fitting);
  const width = Math.round(grid.width * pixelsPerCell);
  const height = Math.round(grid.height * pixelsPerCell);
  return {
    id: scene.id,
    edition: [scene.id, width, height].join('-'),
    width,
    height,
    origin: { x: 0, y: 0 },
    pixelsPerCell,
  };
});

/** The map that a viewer gets as tiles: an upload, or a built-in map under fog. */
export function tiledPicture(views: Views, id: SceneId): PictureView | undefined {
  const scene = views.get(Scene, id);
  return scene?.masked ? builtInPicture(scene) : views.get(Picture, id);
}

/** A tile's side, in its own pixels. Those at the right and bottom edges are cut short. */
export const TILE = 512;

/** A tile at `level` n has one pixel for every 2ⁿ of the picture's, so level 0 is the sharpest. */
export interface Tile {
  readonly level: number;
  readonly column: number;
  readonly row: number;
}

/** The level at which one tile holds the whole picture. */
export const topLevel = ({ width, height }: Pick<PictureView, 'width' | 'height'>): number =>
  Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / TILE)));

/** The path that `seat.fetch` gets a tile from. */
export const tilePath = (scene: string, { level, column, row }: Tile): string =>
  `/scenes/${scene}/tiles/${level}/${column}/${row}`;
