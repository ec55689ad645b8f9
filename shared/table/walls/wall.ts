import type { Index, Kind, Views } from '../../engine/kind.ts';
import type { District } from '../../geometry/district.ts';
import { Obstacles } from '../../geometry/obstacles.ts';
import type { Segment } from '../../geometry/segment.ts';
import { Explored } from '../fog/explored.ts';
import { districtId, isStage, Scene, type SceneId, viewOfMapChanged } from '../scenes/scene.ts';
import { knownWalls } from './known-walls.ts';

export const DOOR_TYPES = ['open', 'closed', 'locked', 'secret'] as const;
export const WALL_TYPES = ['wall', 'window', ...DOOR_TYPES] as const;
export type WallType = (typeof WALL_TYPES)[number];

/** In cell widths from the map's top left corner. Its two ends identify it. */
export type Wall = readonly [x1: number, y1: number, x2: number, y2: number, type: WallType];

/** The walls that come near one district. One that crosses several is listed whole in each. */
export interface Walls extends District {
  readonly id: string;
  readonly scene: SceneId;
  readonly walls: readonly Wall[];
}

export const Walls: Kind<'walls', Walls> = {
  name: 'walls',
  view({ id, scene, x, y, walls }, { role }, world) {
    if (role === 'gm') return { id, scene, x, y, walls };
    if (!isStage(world, scene)) return undefined;
    const explored =
      world.get(Scene, scene)?.fog === 'none' ? 'all' : world.get(Explored, id)?.runs;
    const known = explored && knownWalls(walls, { x, y }, explored);
    return known?.length ? { id, scene, x, y, walls: known } : undefined;
  },
  stirredBy: (tx) =>
    (viewOfMapChanged(tx) ? tx.all(Walls) : tx.changesTo(Explored)).map(({ id }) => id),
};

export const wallsIn: Index<Walls> = { kind: Walls, keys: ({ scene }) => [scene] };

export const endsOf = ([x1, y1, x2, y2]: Segment): string => `${x1},${y1},${x2},${y2}`;

/** Each of a scene's walls, once. */
export function wallsOf(views: Views, scene: SceneId): Wall[] {
  const listed = views.find(wallsIn, scene).flatMap(({ walls }) => walls);
  return [...new Map(listed.map((wall) => [endsOf(wall), wall])).values()];
}

const STOPS = {
  feet: ([, , , , type]: Segment) => type !== 'open',
  eyes: ([, , , , type]: Segment) => type !== 'open' && type !== 'window',
};

/** What stops feet or eyes in a scene. Shots go where eyes do. Valid until a wall changes. */
export function obstaclesTo(what: keyof typeof STOPS, views: Views, scene: SceneId): Obstacles {
  return new Obstacles(
    (district) => views.get(Walls, districtId(scene, district))?.walls,
    STOPS[what],
  );
}
