import type { Id } from '../../engine/id.ts';
import { type Kind, sure, type Views, type World } from '../../engine/kind.ts';
import type { Transaction } from '../../engine/transaction.ts';
import type { Cell, Footprint, Grid } from '../../grid/grid.ts';
import { squareGrid } from '../../grid/square-grid.ts';
import { Table, tableOf } from '../table.ts';

export type SceneId = Id<'scene'>;

/** A rectangle of cells, both corners included. */
interface Area {
  readonly from: Cell;
  readonly to: Cell;
}

export interface Scene {
  readonly id: SceneId;
  readonly name: string;
  /** The URL of the map, which is stretched over the whole grid. */
  readonly picture: string;
  readonly columns: number;
  readonly rows: number;
  readonly feetPerCell: number;
  /** Where the party arrives. */
  readonly entrance: Cell;
  /** Only those whose pace crosses water may enter these. */
  readonly water?: readonly Area[];
}

export const Scene: Kind<'scene', Scene> = {
  name: 'scene',
  view({ id, name, picture, columns, rows, feetPerCell, entrance, water = [] }, { role }, world) {
    if (role !== 'gm' && !isStage(world, id)) return undefined;
    return { id, name, picture, columns, rows, feetPerCell, entrance, water };
  },
  stirredBy: (tx) => (stageChanged(tx) ? tx.all(Scene).map(({ id }) => id) : []),
};

export const isStage = (world: World, scene: SceneId): boolean =>
  world.get(Table, 'table')?.stage === scene;

export const stageChanged = (tx: Transaction): boolean =>
  tx.changesTo(Table).some(({ before, after }) => before?.stage !== after?.stage);

export const stageOf = (views: Views): Scene => sure(views.get(Scene, tableOf(views).stage));

export function gridOf(views: Views, scene: SceneId): Grid {
  return squareGrid(sure(views.get(Scene, scene)), tableOf(views).diagonals);
}

export const isInWater = ({ water = [] }: Scene, { cell: { x, y }, size }: Footprint): boolean =>
  water.some(({ from, to }) => x <= to.x && x + size > from.x && y <= to.y && y + size > from.y);
