import { type Index, type Kind, sure, type Views } from '../../../engine/kind.ts';
import { memoize } from '../../../engine/memoize.ts';
import { cellsAround } from '../../../geometry/box.ts';
import { boxOf, type Chunk, chunkAt } from '../../../geometry/chunk.ts';
import {
  dotAt,
  dotsAround,
  dotsOf,
  packRuns,
  type Runs,
  runsOf,
  unpackRuns,
} from '../../../geometry/mask.ts';
import type { Cell, Point } from '../../../grid/grid.ts';
import { isInBlocks } from '../../../grid/grid.ts';
import { chunkId, gridFor, Scene, type SceneId, sceneVisibility } from '../scenes/scene.ts';

/** The ground in one chunk that the GM has uncovered or the party has seen. */
export interface Explored extends Chunk {
  readonly id: string;
  readonly scene: SceneId;
  /** Packed, because each step into new ground stores them before and after. Format 1 stored plain runs. */
  readonly runs: string | Runs;
}

export interface ExploredView extends Explored {
  readonly runs: Runs;
  /** The uncovered cells of a built-in map's water. Under fog, a player's scene lists none. */
  readonly water?: readonly Cell[];
}

export const exploredFrom = (scene: SceneId, chunk: Chunk, dots: Uint8Array): Explored => ({
  id: chunkId(scene, chunk),
  scene,
  ...chunk,
  runs: packRuns(runsOf(dots)),
});

/** A record always gives the same array, so that other caches can use it as a key. */
export const runsIn = memoize(
  ({ runs }: Explored): Runs => (typeof runs === 'string' ? unpackRuns(runs) : runs),
);

export const Explored: Kind<'explored', Explored, ExploredView> = {
  name: 'explored',
  view(explored, viewer, world) {
    const { id, scene, x, y } = explored;
    const shown = viewer.role === 'gm' || sceneVisibility(world, viewer, scene) === 'explored';
    if (!shown) return undefined;
    const view = { id, scene, x, y, runs: runsIn(explored) };
    if (viewer.role === 'gm') return view;
    return { ...view, water: waterIn(explored, sure(world.get(Scene, scene))) };
  },
};

const DRY: readonly Cell[] = [];
const uncoveredWater = new WeakMap<Explored, { scene: Scene; cells: readonly Cell[] }>();

/** The cells of a scene's water that have one of this chunk's explored dots beside their centre. */
function waterIn(explored: Explored, scene: Scene): readonly Cell[] {
  const { water = [] } = scene;
  if (water.length === 0) return DRY;
  const cached = uncoveredWater.get(explored);
  if (cached?.scene === scene) return cached.cells;

  const [grid, dots] = [gridFor(scene), dotsOf(runsIn(explored))];
  const isUncovered = (point: Point) => {
    const { x, y } = chunkAt(point);
    return x === explored.x && y === explored.y && dots[dotAt(point)] === 1;
  };
  const cells = [...cellsAround(grid, boxOf(explored))].filter(
    (cell) =>
      isInBlocks(water, cell) && dotsAround(grid.centreOf({ cell, size: 1 })).some(isUncovered),
  );
  uncoveredWater.set(explored, { scene, cells });
  return cells;
}

export const exploredIn: Index<Explored, ExploredView> = {
  kind: Explored,
  keys: ({ scene }) => [scene],
};

/** Whether any of the four dots around a point is revealed. A narrow view may cover only some. */
export const isBesideRevealed = (views: Views, scene: Scene, at: Point): boolean =>
  dotsAround(at).some((dot) => isRevealed(views, scene, dot));

/** Whether players may know what the ground is like at a point. */
export function isRevealed(views: Views, scene: Scene, { x, y }: Point): boolean {
  if (scene.fog === 'none') return true;
  const runs = views.get(Explored, chunkId(scene.id, chunkAt({ x, y })))?.runs;
  return runs !== undefined && dotsOf(runs)[dotAt({ x, y })] === 1;
}
