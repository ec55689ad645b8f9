import type { Play } from '../../core/table/system.ts';
import { Scene, type SceneId } from './scene.ts';

export const MAP_IDS = ['park', 'quarry', 'station', 'city'] as const;
export type MapId = (typeof MAP_IDS)[number];

const OPEN = { shape: 'square', fog: 'none' } as const;
export const OPEN_GROUND = {
  ...OPEN,
  columns: 30,
  rows: 20,
  feetPerCell: 5,
  entrance: { x: 12, y: 10 },
};

/** The maps that come with Rollcall. */
export const MAPS: Readonly<Record<MapId, Omit<Scene, 'id'>>> = {
  park: { name: 'Park plaza', picture: '/maps/park.svg', ...OPEN_GROUND },
  quarry: { name: 'Quarry', picture: '/maps/quarry.svg', ...OPEN_GROUND },
  station: { name: 'Orbital station', picture: '/maps/station.svg', ...OPEN_GROUND },
  city: {
    name: 'Harbour city',
    picture: '/maps/city.svg',
    ...OPEN,
    columns: 24,
    rows: 16,
    feetPerCell: 20,
    entrance: { x: 9, y: 8 },
    water: [
      { from: { x: 10, y: 14 }, to: { x: 23, y: 15 } },
      { from: { x: 22, y: 12 }, to: { x: 23, y: 13 } },
    ],
  },
};

export const builtInMapOf = ({ picture }: Scene): MapId | undefined =>
  MAP_IDS.find((id) => MAPS[id].picture === picture);

export function addScene(play: Play, map: MapId): SceneId {
  const id: SceneId = play.newId();
  play.tx.put(Scene, { ...MAPS[map], id });
  return id;
}
