import { sure } from '../../../engine/kind.ts';
import { firstRefusal, type Refusal, refuse } from '../../../engine/result.ts';
import { type Cell, type Grid, nearestOnMap, type Point } from '../../../grid/grid.ts';
import type { Play } from '../../core/table/system.ts';
import { type Alignment, cellsTo, covering, fromPixel, toPixel } from './alignment.ts';
import { Picture } from './picture.ts';
import { gridFor, gridOf, MOST_CELLS, Scene, type SceneId } from './scene.ts';

export interface GridChange {
  /** Only aligning moves points. Resizing changes the map's edges, and reshaping its cells. */
  readonly cause: 'resize' | 'reshape' | 'align';
  /** The new grid. */
  readonly grid: Grid;
  /** Converts a point on the old grid to the new one, by a shift and a scale. */
  readonly toNew: (point: Point) => Point;
  readonly toOld: (point: Point) => Point;
}

declare module '../../core/table/feature.ts' {
  interface Feature {
    /**
     * Moves the feature's records onto a scene's new grid. It runs from the last feature to the
     * first, so each one finds the scene and the features below it still on the old grid.
     */
    regridScene?(play: Play, scene: SceneId, change: GridChange): Refusal | undefined;
  }
}

type Layout = Pick<Scene, 'shape' | 'columns' | 'rows'>;

/** Hexes cover a map of whole squares to within this many cells. */
const HEX_SLACK = 0.6;

const UNMOVED = { toNew: (point: Point) => point, toOld: (point: Point) => point };

export function regrid(
  play: Play,
  id: SceneId,
  layout: Layout,
  change: Omit<GridChange, 'grid'>,
): Refusal | undefined {
  const { tx, truth } = play;
  if (Math.max(layout.columns, layout.rows) > MOST_CELLS)
    return refuse(`A scene is at most ${MOST_CELLS} cells each way. Try larger cells.`);
  const scene = sure(tx.get(Scene, id));
  const [old, grid] = [gridOf(truth, id), gridFor({ ...scene, ...layout })];
  const moved = (cell: Cell) => {
    const centre = change.toNew(old.centreOf({ cell, size: 1 }));
    return nearestOnMap(grid, { cell: grid.cellAt(centre), size: 1 });
  };
  // The water moves first, because tokens avoid it when they choose their new cells.
  const water = (scene.water ?? []).map(({ from, to }) => ({ from: moved(from), to: moved(to) }));
  tx.update(Scene, id, { water });
  const refusal = firstRefusal(play.game.features.toReversed(), (feature) =>
    feature.regridScene?.(play, id, { ...change, grid }),
  );
  return refusal ?? void tx.update(Scene, id, layout);
}

/** Changes the number of columns and rows. */
export const resize = (play: Play, id: SceneId, layout: Layout): Refusal | undefined =>
  regrid(play, id, layout, { cause: 'resize', ...UNMOVED });

/** Changes between squares and hexes, over the same ground. */
export function reshape(play: Play, id: SceneId, shape: Scene['shape']): Refusal | undefined {
  const picture = play.tx.get(Picture, id);
  const { width, height } = gridOf(play.truth, id);
  // Measuring in whole squares keeps the map from growing with each change.
  const squares = cellsTo('square', { x: width, y: height }, HEX_SLACK);
  const cells = picture
    ? cellsTo(shape, fromPixel(picture, { x: picture.width, y: picture.height }))
    : cellsTo(shape, { x: squares.columns, y: squares.rows }, HEX_SLACK);
  return regrid(play, id, { shape, ...cells }, { cause: 'reshape', ...UNMOVED });
}

/** Moves the grid over a picture. Everything in the scene keeps its place on the picture. */
export function align(play: Play, picture: Picture, through: Alignment): Refusal | undefined {
  const { id, shape } = sure(play.tx.get(Scene, picture.id));
  const { alignment, ...cells } = covering(shape, picture, through);
  const toNew = (point: Point) => fromPixel(alignment, toPixel(picture, point));
  const toOld = (point: Point) => fromPixel(picture, toPixel(alignment, point));
  play.tx.update(Picture, id, alignment);
  return regrid(play, id, { shape, ...cells }, { cause: 'align', toNew, toOld });
}
