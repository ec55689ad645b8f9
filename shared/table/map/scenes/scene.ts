import type { Id } from '../../../engine/id.ts';
import { type Kind, type Row, sure, type Views, type World } from '../../../engine/kind.ts';
import { refuse } from '../../../engine/result.ts';
import type { Transaction } from '../../../engine/transaction.ts';
import type { Viewer } from '../../../engine/viewer.ts';
import type { Box } from '../../../geometry/box.ts';
import type { Chunk } from '../../../geometry/chunk.ts';
import type { Block, Cell, Extent, Grid } from '../../../grid/grid.ts';
import { flatGrid, pointyGrid } from '../../../grid/hex-grid.ts';
import { type Diagonals, squareGrid } from '../../../grid/square-grid.ts';
import { Table, tableOf } from '../../core/table/table.ts';

export type SceneId = Id<'scene'>;

/** Squares, or hexes with a point or a flat side at the top. */
export const SHAPES = ['square', 'pointy', 'flat'] as const;
/** Players see everything, what the GM has uncovered, or what the party can see. */
export const FOGS = ['none', 'painted', 'sight'] as const;
export const TIMES = ['day', 'dusk', 'night', 'dark'] as const;
export type TimeOfDay = (typeof TIMES)[number];
export const WEATHERS = ['clear', 'rain', 'snow', 'mist', 'embers'] as const;
export type Weather = (typeof WEATHERS)[number];
/** How far anyone sees, in cells, unless the scene or their token has a shorter range. */
export const MOST_SIGHT_CELLS = 30;
/** The longest sight range that may be set, in feet. */
export const LONGEST_SIGHT = 9999;
/** The most cells along a scene's side. */
export const MOST_CELLS = 400;
export const MOST_SCENES = 100;
export const MOST_FEET = 1000;

export const GRID_MARKS = ['lines', 'dots', 'none'] as const;

/** How a grid is drawn. It has no effect on the rules. */
export interface GridStyle {
  readonly marks: (typeof GRID_MARKS)[number];
  readonly colour: string;
  readonly opacity: number;
}

export const DEFAULT_GRID_STYLE: GridStyle = { marks: 'lines', colour: '#080b14', opacity: 0.3 };

export interface Scene {
  readonly id: SceneId;
  /** Not unique: players read it, and a number would tell them of the GM's private scenes. */
  readonly name: string;
  /** The URL of a built-in map, which is stretched over the grid. An uploaded one is a `Picture`. */
  readonly picture: string | null;
  /** Only in views: fog hides which built-in map this is, so it comes as tiles and `picture` is null. */
  readonly masked?: boolean;
  readonly columns: number;
  readonly rows: number;
  readonly feetPerCell: number;
  readonly shape: (typeof SHAPES)[number];
  readonly gridStyle?: GridStyle;
  readonly fog: (typeof FOGS)[number];
  /** Where the party arrives. */
  readonly entrance: Cell;
  /** Only an actor whose pace has `crossesWater` may enter these. */
  readonly water?: readonly Block[];
  /** Day if absent. */
  readonly time?: TimeOfDay;
  /** Clear if absent. It has no effect on the rules. */
  readonly weather?: Weather;
  /** How far the party sees here, if their tokens have no range of their own. */
  readonly sightFeet?: number | null;
  /** Where the picture will lie, in cells, if the scene came from a map file without one. Foundry stretches a picture to fill it. */
  readonly frame?: Box & { readonly stretched: boolean };
}

export const Scene: Kind<'scene', Scene> = {
  name: 'scene',
  view(scene, viewer, world) {
    const { id, name, picture, columns, rows, feetPerCell, shape, fog, entrance } = scene;
    const visible = sceneVisibility(world, viewer, id);
    if (!visible) return undefined;
    // A frame cannot remove a field, so the optional ones are always sent.
    const { water = [], gridStyle = DEFAULT_GRID_STYLE } = scene;
    const { time = 'day', weather = 'clear', sightFeet = null } = scene;
    const map =
      visible === 'all'
        ? { picture, masked: false, water }
        : { picture: null, masked: picture !== null, water: [] };
    const layout = { columns, rows, feetPerCell, shape, gridStyle, entrance };
    return { id, name, fog, time, weather, sightFeet, ...layout, ...map };
  },
};

/** Whether it is so dark that the party's sight needs light. By day and at dusk it does not. */
export const isDark = ({ time }: Pick<Scene, 'time'>): boolean =>
  time === 'night' || time === 'dark';

/** Whether what is unlit is kept from players. Otherwise the time of day is mood alone. */
export const darknessHides = (scene: Scene): boolean => scene.fog === 'sight' && isDark(scene);

/** Reads the kinds whose records and views are alike, from either. */
interface RecordsOrViews {
  get<R extends Row>(kind: Kind<string, R, R>, id: R['id']): R | undefined;
}

/**
 * How much of a scene's map a viewer sees, or undefined if they may not know of the scene. Every
 * view of the map and every tile asks this, and `visibilityIn` continues it for a point or a token.
 */
export function sceneVisibility(
  rows: RecordsOrViews,
  { role }: Viewer,
  id: SceneId,
): 'all' | 'explored' | undefined {
  const scene = rows.get(Scene, id);
  if (!scene) return undefined;
  if (role === 'gm') return 'all';
  if (rows.get(Table, 'table')?.stage !== id) return undefined;
  return scene.fog === 'none' ? 'all' : 'explored';
}

export const isStage = (world: World, scene: SceneId): boolean =>
  world.get(Table, 'table')?.stage === scene;

/** Whether something that the GM places starts hidden. Unless they choose, it does in a private scene. */
export const startsHidden = (world: World, scene: SceneId, chosen?: boolean): boolean =>
  chosen ?? !isStage(world, scene);

export const stageChanged = (tx: Transaction): boolean =>
  tx.changesTo(Table).some(({ before, after }) => before?.stage !== after?.stage);

export const stageOf = (views: Views): Scene => sure(views.get(Scene, tableOf(views).stage));

/** A scene's name in the GM's list, where the second of that name is "Quarry (2)". */
export function sceneLabel(views: Views, { id, name }: Scene): string {
  const namesakes = views.all(Scene).filter((scene) => scene.name === name);
  const place = namesakes.findIndex((scene) => scene.id === id);
  return place > 0 ? `${name} (${place + 1})` : name;
}

export const NO_SUCH_SCENE = refuse('This table has no such scene.', 'scene');
export const TOO_MANY_SCENES = refuse(
  `A table holds at most ${MOST_SCENES} scenes. Delete one first.`,
);
export const STAGE_STAYS = refuse('The party is here. Take them to another scene first.');

/** The id of a record about one chunk of a scene. */
export const chunkId = (scene: SceneId, { x, y }: Chunk): string => `${scene}/${x},${y}`;

const GRIDS = { square: squareGrid, pointy: pointyGrid, flat: flatGrid };

export const gridFor = (scene: Extent & Pick<Scene, 'shape'>, diagonals: Diagonals = 'one'): Grid =>
  GRIDS[scene.shape](scene, diagonals);

export const gridOf = (views: Views, id: SceneId): Grid =>
  gridFor(sure(views.get(Scene, id)), tableOf(views).diagonals);
