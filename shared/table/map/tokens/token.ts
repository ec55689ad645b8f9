import type { Index, Kind, Views, World } from '../../../engine/kind.ts';
import { refuse } from '../../../engine/result.ts';
import { chunkAt, chunksUnder } from '../../../geometry/chunk.ts';
import type { Cell, Footprint, Grid, Point } from '../../../grid/grid.ts';
import {
  Actor,
  type ActorId,
  bodyOf,
  fullName,
  NO_SUCH_ACTOR,
  type Side,
} from '../../core/actors/actor.ts';
import type { ObjectType } from '../objects/object.ts';
import { chunkId, type SceneId, sceneVisibility } from '../scenes/scene.ts';

/** Where an actor stands. */
export interface Token extends Footprint {
  readonly id: ActorId;
  readonly scene: SceneId;
  readonly hidden: boolean;
  /** In a story scene, where it stood on the map that the party came from. Never in a view. */
  readonly lastPlace?: { readonly scene: SceneId; readonly cell: Cell };
}

export interface TokenView extends Token {
  readonly name: string;
  readonly side: Side;
}

export const Token: Kind<'token', Token, TokenView> = {
  name: 'token',
  view({ id, scene, cell, size, hidden }, viewer, world) {
    const actor = world.get(Actor, id);
    if (!actor || !sceneVisibility(world, viewer, scene)) return undefined;
    // `known` holds the answer of `visibilityIn`, so that a view casts no rays.
    if (viewer.role !== 'gm' && !actor.known) return undefined;
    return { id, name: fullName(actor), side: actor.side, scene, cell, size, hidden };
  },
};

/** The most tokens that a table holds, over all its scenes. */
export const MOST_TOKENS = 5000;
export const TOO_MANY_TOKENS = refuse(
  `A table holds at most ${MOST_TOKENS} tokens. Remove some first.`,
);

/** A hidden token gets the same refusal as one that does not exist. */
export const NO_SUCH_TOKEN = NO_SUCH_ACTOR;

export const tokensIn: Index<Token, TokenView> = { kind: Token, keys: ({ scene }) => [scene] };

export const tokenType: ObjectType<Token, TokenView> = {
  name: 'token',
  byScene: tokensIn,
  nameOf: ({ name }) => name,
  centreOf: (token, grid) => grid.centreOf(token),
};

const cellKey = (scene: SceneId, { x, y }: Cell) => `${x},${y},${scene}`;

/** A small token is indexed by its cell, and a large one by its scene, since its cells depend on the grid. */
const tokensAt: Index<Token, TokenView> = {
  kind: Token,
  keys: ({ scene, cell, size }) => [size === 1 ? cellKey(scene, cell) : scene],
};

/** The tokens that cover any part of a footprint. */
export function tokensUnder(
  views: Views,
  grid: Grid,
  scene: SceneId,
  ground: Footprint,
): TokenView[] {
  const under = views.find(tokensAt, scene).filter((large) => grid.distance(large, ground) === 0);
  for (const cell of grid.cellsOf(ground))
    under.push(...views.find(tokensAt, cellKey(scene, cell)));
  return under;
}

const tokensByChunk: Index<Token, TokenView> = {
  kind: Token,
  keys: ({ scene, cell, size }) => [size === 1 ? chunkId(scene, chunkAt(cell)) : scene],
};

/** Every token within some cell widths of a point, and some that are further away. */
export function tokensAround(world: World, grid: Grid, scene: SceneId, at: Point, reach: number) {
  const corner = (offset: number) => grid.cellAt({ x: at.x + offset, y: at.y + offset });
  const [first, last] = [corner(-reach - 1), corner(reach + 1)];
  const chunks = chunksUnder({ left: first.x, top: first.y, right: last.x, bottom: last.y });
  const keys = [scene, ...chunks.map((chunk) => chunkId(scene, chunk))];
  return keys.flatMap((key) => world.find(tokensByChunk, key));
}

/** The token that an actor moves and fights as. */
export const tokenOf = (views: Views, actor: ActorId): TokenView | undefined =>
  views.get(Token, bodyOf(views, actor));
