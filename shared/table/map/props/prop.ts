import type { Id } from '../../../engine/id.ts';
import type { Index, Kind, Views } from '../../../engine/kind.ts';
import { chunksUnder } from '../../../geometry/chunk.ts';
import { boundsOf, nearestIn, type Rectangle } from '../../../geometry/rectangle.ts';
import { distanceBetween, OVERLAP } from '../../../geometry/segment.ts';
import { type Cell, type Grid, type Point, sameCell } from '../../../grid/grid.ts';
import type { ObjectType } from '../objects/object.ts';
import { chunkId, type SceneId, sceneVisibility } from '../scenes/scene.ts';
import { builtInProp, WRECKAGE } from './built-in.ts';

export type PropId = Id<'prop'>;

/** The most props in a scene. */
export const MOST_PROPS = 1000;
/** The limits of a prop's width and height, in cells. */
export const PROP_SIDE = { min: 0.25, max: 60 };
export const MOST_PROP_HP = 9999;

interface PropFields {
  readonly id: PropId;
  readonly scene: SceneId;
  /** Players read it once they see the prop. */
  readonly name: string;
  /** The id of a built-in prop. A prop has either this or an `image`. */
  readonly builtIn: string | null;
  /** The name of one of the table's uploads. */
  readonly image: string | null;
  /** In cell widths from the map's top left corner. */
  readonly box: Rectangle;
  /**
   * The times at which it was placed and restacked, latest first, and negative if it was sent to
   * the back. It depends on no other prop, because a rank would tell of hidden ones.
   */
  readonly order: readonly number[];
  readonly hidden: boolean;
  readonly locked: boolean;
  readonly blocksMovement: boolean;
  readonly blocksSight: boolean;
  /** Null if it cannot be smashed. */
  readonly points: { readonly hp: number; readonly max: number } | null;
}

/** A picture on a map, which may stand in the way. */
export interface Prop extends PropFields {
  /**
   * Whether any of it is on explored ground. One that came there in the dark must have been seen too.
   * It is stored, so that a step recomputes no prop's view.
   */
  readonly explored: boolean;
}

/** Only the GM gets `points` and `locked`. */
export interface PropView extends PropFields {
  /** Null if it cannot be smashed. */
  readonly state: 'whole' | 'damaged' | 'smashed' | null;
}

function stateOf({ points }: Prop): PropView['state'] {
  if (!points) return null;
  if (points.hp === 0) return 'smashed';
  return points.hp < points.max ? 'damaged' : 'whole';
}

export const isSmashed = (prop: Prop | PropView): boolean =>
  ('state' in prop ? prop.state : stateOf(prop)) === 'smashed';

export const Prop: Kind<'prop', Prop, PropView> = {
  name: 'prop',
  view(prop, viewer, world) {
    const { id, scene, name, builtIn, image, box, order, hidden } = prop;
    const isGm = viewer.role === 'gm';
    const visible = sceneVisibility(world, viewer, scene);
    if (!visible || (hidden && !isGm) || (visible === 'explored' && !prop.explored))
      return undefined;
    return {
      id,
      scene,
      name,
      builtIn,
      image: isGm || !isSmashed(prop) ? image : null,
      box,
      order,
      hidden,
      locked: isGm && prop.locked,
      blocksMovement: prop.blocksMovement,
      blocksSight: prop.blocksSight,
      points: isGm ? prop.points : null,
      state: stateOf(prop),
    };
  },
};

export const propsIn: Index<Prop, PropView> = { kind: Prop, keys: ({ scene }) => [scene] };

/** A prop is listed in every chunk that it comes near. */
export const propsByChunk: Index<Prop, PropView> = {
  kind: Prop,
  keys: ({ scene, box }) =>
    chunksUnder(boundsOf(box, 2 * OVERLAP)).map((chunk) => chunkId(scene, chunk)),
};

/** The props that can still be smashed, whose bounds come within some cell widths of a point. */
export function breakablesAround(views: Views, scene: SceneId, { x, y }: Point, reach: number) {
  const area = { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
  const found = chunksUnder(area)
    .flatMap((chunk) => views.find(propsByChunk, chunkId(scene, chunk)))
    .filter(({ state, hidden, box }) => {
      if (!state || state === 'smashed' || hidden) return false;
      const { left, top, right, bottom } = boundsOf(box, reach);
      return x >= left && x <= right && y >= top && y <= bottom;
    });
  return [...new Map(found.map((prop) => [prop.id, prop])).values()];
}

/** A prop covers the cells whose centres it comes this near. One that is between centres covers the nearest. */
const COVER_REACH = 0.45;

export function coversCell({ box }: PropView, grid: Grid, cell: Cell): boolean {
  const centre = grid.centreOf({ cell, size: 1 });
  return (
    distanceBetween(centre, nearestIn(box, centre)) <= COVER_REACH ||
    sameCell(grid.cellAt(box), cell)
  );
}

/** Sorts from the bottom of the stack to the top. Props that were restacked together keep their earlier order. */
export function byOrder(a: PropView, b: PropView): number {
  for (let n = 0; n < Math.max(a.order.length, b.order.length); n++) {
    const difference = (a.order[n] ?? 0) - (b.order[n] ?? 0);
    if (difference !== 0) return difference;
  }
  return a.id < b.id ? -1 : 1;
}

export const stackedProps = (views: Views, scene: SceneId): PropView[] =>
  views.find(propsIn, scene).toSorted(byOrder);

/** The URL of the built-in art that a prop is drawn with. Undefined if it is drawn with its upload. */
export function artOf({ builtIn, state }: PropView): string | undefined {
  const art = builtIn === null ? undefined : builtInProp(builtIn);
  return state === 'smashed' ? (art?.wreckage ?? WRECKAGE.stone) : art?.picture;
}

export const propType: ObjectType<Prop, PropView> = {
  name: 'prop',
  byScene: propsIn,
  lockable: true,
  nameOf: ({ name }) => name,
  centreOf: ({ box: { x, y } }) => ({ x, y }),
};
