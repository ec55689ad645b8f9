import { OUR_DIAGONALS } from './core/house-rules/form.ts';
import { putLinks, type Secrets } from './core/seats/link.ts';
import { OWNER_NAME, Seat } from './core/seats/seat.ts';
import type { Play } from './core/table/system.ts';
import { Table } from './core/table/table.ts';
import { MAPS, type MapId } from './map/scenes/maps.ts';
import { Scene, type SceneId } from './map/scenes/scene.ts';

export interface NewTable {
  readonly name: string;
  readonly demo: boolean;
  readonly secrets: Secrets;
  /** The map that it opens on, in place of the game's own. A demo keeps the one that it was made for. */
  readonly map?: MapId | undefined;
}

/** A table's first commit. */
export function setUpTable(play: Play, { name, demo, secrets, map }: NewTable): undefined {
  const { tx, rules } = play;
  const stage: SceneId = play.newId();
  tx.put(Scene, { id: stage, ...(map && !demo ? MAPS[map] : rules.firstMap) });
  tx.put(Table, { id: 'table', name, system: rules.id, demo, stage, diagonals: OUR_DIAGONALS });
  const id = play.newId<'seat'>();
  tx.put(Seat, { id, name: OWNER_NAME, role: 'gm', owner: true, actor: null, key: null });
  putLinks(play, secrets);
  rules.setUp(play, { demo });
}
