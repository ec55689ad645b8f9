import { sure } from '../../engine/kind.ts';
import { type Refusal, refuse } from '../../engine/result.ts';
import { type Cell, isOnMap, nearestOnMap, type Point } from '../../grid/grid.ts';
import type { ActorId } from '../actors/actor.ts';
import { Drawing, drawingsIn } from '../drawings/drawing.ts';
import { carryExplored } from '../fog/carrying.ts';
import { Marking } from '../markings/marking.ts';
import type { Play } from '../system.ts';
import { place, type Spot } from '../tokens/placement.ts';
import { Token, tokensIn } from '../tokens/token.ts';
import { rebuild } from '../walls/building.ts';
import { type Wall, Walls, wallsIn, wallsOf } from '../walls/wall.ts';
import { type Alignment, cellsTo, covering, fromPixel, toPixel } from './alignment.ts';
import { Picture } from './picture.ts';
import { gridOf, MOST_CELLS, Scene, type SceneId } from './scene.ts';

type Layout = Pick<Scene, 'shape' | 'columns' | 'rows'>;

/** A wall along the picture's edge is kept when the grid ends up to this far short of it. */
const OVERHANG = 0.6;
/** Tokens that a smaller grid pushes together spread over this many cells, and then share one. */
const PATIENCE = 25;

/** Lays another grid over a scene. `carry` says where each point of the old one lies in it. */
export function regrid(
  play: Play,
  id: SceneId,
  layout: Layout,
  carry = (point: Point) => point,
): Refusal | undefined {
  const { tx, truth } = play;
  if (Math.max(layout.columns, layout.rows) > MOST_CELLS)
    return refuse(`A scene is at most ${MOST_CELLS} cells each way. Try larger cells.`);
  const { entrance, water = [] } = sure(tx.get(Scene, id));
  const [old, walls, tokens] = [gridOf(truth, id), wallsOf(truth, id), tx.find(tokensIn, id)];
  tx.update(Scene, id, layout);
  const grid = gridOf(truth, id);
  const carried = (cell: Cell, size = 1) =>
    nearestOnMap(grid, { cell: grid.cellAt(carry(old.centreOf({ cell, size })), size), size });
  tx.update(Scene, id, {
    entrance: carried(entrance),
    water: water.map(({ from, to }) => ({ from: carried(from), to: carried(to) })),
  });

  const tucked = (at: number, edge: number) =>
    at < -OVERHANG || at > edge + OVERHANG ? at : Math.max(0, Math.min(edge, at));
  const end = (point: Point) => {
    const { x, y } = carry(point);
    return [tucked(x, grid.width), tucked(y, grid.height)] as const;
  };
  for (const district of tx.find(wallsIn, id)) tx.remove(Walls, district.id);
  const moved = walls.map(
    ([x1, y1, x2, y2, type]): Wall => [...end({ x: x1, y: y1 }), ...end({ x: x2, y: y2 }), type],
  );
  const refusal = rebuild(play, id, [], moved);
  if (refusal) return refusal;

  // Those who land on one spot are placed together, by one search.
  const huddles = new Map<string, { spot: Spot; actors: ActorId[] }>();
  for (const { id: actor, cell, size, hidden } of tokens) {
    const near = carried(cell, size);
    if (!isOnMap(grid, { cell: near, size }))
      return refuse('That is too small for the tokens in this scene.');
    const key = `${near.x},${near.y},${size},${hidden}`;
    const spot = { scene: id, near, size, hidden, patience: PATIENCE };
    const huddle = huddles.get(key) ?? { spot, actors: [] };
    huddle.actors.push(actor);
    huddles.set(key, huddle);
    tx.remove(Token, actor);
  }
  for (const { spot, actors } of huddles.values()) place(play, actors, spot);
  return undefined;
}

/** Changes between squares and hexes, over the same ground. */
export function reshape(play: Play, id: SceneId, shape: Scene['shape']): Refusal | undefined {
  const picture = play.tx.get(Picture, id);
  const { width, height } = gridOf(play.truth, id);
  const cells = picture
    ? cellsTo(shape, fromPixel(picture, { x: picture.width, y: picture.height }))
    : cellsTo(shape, { x: width, y: height }, OVERHANG);
  return regrid(play, id, { shape, ...cells });
}

/** Moves the grid over a picture, on whose art stays all that is in the scene. */
export function align(play: Play, picture: Picture, through: Alignment): Refusal | undefined {
  const { tx } = play;
  const { id, shape } = sure(tx.get(Scene, picture.id));
  const { alignment, ...cells } = covering(shape, picture, through);
  const carry = (point: Point) => fromPixel(alignment, toPixel(picture, point));
  tx.update(Picture, id, alignment);
  const refusal = regrid(play, id, { shape, ...cells }, carry);
  if (refusal) return refusal;
  carryExplored(play, id, (point) => fromPixel(picture, toPixel(alignment, point)));
  for (const drawing of tx.find(drawingsIn, id))
    tx.update(Drawing, drawing.id, { points: drawing.points.map(carry) });
  for (const { id: marking, scene, from, to } of tx.all(Marking))
    if (scene === id) tx.update(Marking, marking, { from: carry(from), to: carry(to) });
  return undefined;
}
