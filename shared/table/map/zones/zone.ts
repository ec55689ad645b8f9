import { shallowEqual } from 'fast-equals';
import type { Id } from '../../../engine/id.ts';
import { type Index, type Kind, sure, type World } from '../../../engine/kind.ts';
import { viewsOf } from '../../../engine/projection.ts';
import { ANY } from '../../../engine/viewer.ts';
import { boxAround, middleOf } from '../../../geometry/box.ts';
import { type Chunk, chunksUnder } from '../../../geometry/chunk.ts';
import { allAlong } from '../../../geometry/polyline.ts';
import type { Point } from '../../../grid/grid.ts';
import { Explored, isBesideRevealed } from '../fog/explored.ts';
import type { ObjectType } from '../objects/object.ts';
import {
  chunkId,
  gridFor,
  MOST_CELLS,
  Scene,
  type SceneId,
  sceneVisibility,
} from '../scenes/scene.ts';
import { type Area, areaOfCells, cellsIn } from './area.ts';

export const ZONE_TYPES = ['difficult', 'water', 'hazard'] as const;
export type ZoneType = (typeof ZONE_TYPES)[number];

export const ZONE_NAMES: Readonly<Record<ZoneType, string>> = {
  difficult: 'Difficult ground',
  water: 'Water',
  hazard: 'Hazard',
};

/** A hazard strikes whoever enters it, starts a turn in it, or does either. */
export const HAZARD_TIMES = ['enter', 'turn', 'both'] as const;

/** The limit for each scene. */
export const MOST_ZONES = 500;
export const MOST_ZONE_POINTS = 300;
/** In cells, each way. */
export const WIDEST_ZONE = 100;

export type ZoneId = Id<'zone'>;

/** What a hazard does. Combat adds the condition, in `hazards/hazard.ts`. */
export interface Harm {
  readonly when: (typeof HAZARD_TIMES)[number];
  /** A formula such as "2d6+1", or empty for no damage. */
  readonly dice: string;
}

/** An area of a map that slows, bars or harms those who enter it. */
export interface Zone {
  readonly id: ZoneId;
  readonly scene: SceneId;
  readonly terrain: ZoneType;
  /** Empty if it goes by its type. */
  readonly name: string;
  /** The corners of a polygon. */
  readonly points: readonly Point[];
  /** Null unless it is a hazard. */
  readonly harm: Harm | null;
  readonly hidden: boolean;
  readonly locked: boolean;
}

/** Of a zone that is partly under fog, players get only the uncovered cells, as `blocks`. */
export type ZoneView = Zone & Area;

export const Zone: Kind<'zone', Zone, ZoneView> = {
  name: 'zone',
  view(zone, viewer, world) {
    const { id, scene, terrain, name, harm, hidden, locked } = zone;
    const isGm = viewer.role === 'gm';
    const visible = (isGm || !hidden) && sceneVisibility(world, viewer, scene);
    if (!visible) return undefined;
    const area = visible === 'all' ? zone : uncoveredPart(world, zone);
    if (!area) return undefined;
    const { points, blocks = null }: Area = area;
    return { id, scene, terrain, name, points, blocks, harm, hidden, locked: isGm && locked };
  },
};

export const zoneName = ({ name, terrain }: Pick<Zone, 'name' | 'terrain'>): string =>
  name || ZONE_NAMES[terrain];

export const zonesIn: Index<Zone, ZoneView> = { kind: Zone, keys: ({ scene }) => [scene] };

export const zoneType: ObjectType<Zone, ZoneView> = {
  name: 'zone',
  byScene: zonesIn,
  lockable: true,
  nameOf: zoneName,
  centreOf: ({ points }) => middleOf(boxAround(points)),
};

export const strikesOn = (moment: 'enter' | 'turn', { harm }: Zone): boolean =>
  harm?.when === moment || harm?.when === 'both';

/** No map, of squares or of hexes, reaches this many cell widths from its corner. */
const FURTHEST = 2 * MOST_CELLS;

/** With a margin, because a cell counts as uncovered by the dots around its centre. */
function chunksOf({ points }: Area): Chunk[] {
  const { left, top, right, bottom } = boxAround(points);
  const end = (edge: number) => Math.min(edge + 1, FURTHEST);
  return chunksUnder({ left: left - 1, top: top - 1, right: end(right), bottom: end(bottom) });
}

export const zonesByChunk: Index<Zone, ZoneView> = {
  kind: Zone,
  keys: (zone) => chunksOf(zone).map((chunk) => chunkId(zone.scene, chunk)),
};

/** Valid while the scene and the fog over the zone are the same records. */
const uncovered = new WeakMap<Zone, { sources: readonly unknown[]; area: Area | undefined }>();

function uncoveredPart(world: World, zone: Zone): Area | undefined {
  const scene = sure(world.get(Scene, zone.scene));
  const fog = chunksOf(zone).map((chunk) => world.get(Explored, chunkId(scene.id, chunk)));
  if (!fog.some(Boolean)) return undefined;
  const [sources, cached] = [[scene, ...fog], uncovered.get(zone)];
  if (cached && shallowEqual(cached.sources, sources)) return cached.area;

  const [grid, views] = [gridFor(scene), viewsOf(world, ANY.gm)];
  const isSeen = (at: Point) => at.x >= 0 && at.y >= 0 && isBesideRevealed(views, scene, at);
  const cells = cellsIn(grid, zone);
  const seen = cells.filter((cell) => isSeen(grid.centreOf({ cell, size: 1 })));
  const isWhole =
    seen.length === cells.length && allAlong([...zone.points, ...zone.points.slice(0, 1)], isSeen);
  const part = seen.length > 0 ? areaOfCells(grid, seen) : undefined;
  const area = isWhole ? zone : part;
  uncovered.set(zone, { sources, area });
  return area;
}
