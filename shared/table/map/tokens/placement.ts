import { sure } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { EVERYONE } from '../../../engine/viewer.ts';
import {
  type Cell,
  centreNear,
  centresOf,
  type Footprint,
  type Grid,
  isOnMap,
  nearestOnMap,
} from '../../../grid/grid.ts';
import { walk } from '../../../grid/walk.ts';
import { Actor, type ActorId, actorsAboard, actorsOnSide } from '../../core/actors/actor.ts';
import type { Play } from '../../core/table/system.ts';
import { Table } from '../../core/table/table.ts';
import { isUnderProp } from '../props/blocking.ts';
import { gridOf, isStage, Scene, type SceneId, stageOf } from '../scenes/scene.ts';
import { isStoryScene } from '../scenes/story-scene.ts';
import { pastWalls, wallsTo } from '../walls/wall.ts';
import { groundOf } from '../zones/ground.ts';
import { tokenSettingsOf } from './settings.ts';
import { Token, type TokenView, tokensUnder } from './token.ts';

export interface Spot {
  readonly scene: SceneId;
  readonly near: Cell;
  readonly size?: number;
  readonly hidden?: boolean;
}

/**
 * Puts actors in the nearest free, safe cells on a spot's side of the walls. Those for whom there is
 * no such cell go on the spot itself. An actor who was given a larger size keeps it, if the map has room.
 */
export function place(play: Play, actors: readonly ActorId[], spot: Spot): void {
  const { scene, near, size: usual = 1, hidden = false } = spot;
  const grid = gridOf(play.truth, scene);
  const sizeOf = (id: ActorId) =>
    sizeThatFits(grid, Math.max(usual, tokenSettingsOf(play.truth, id).size));
  const isVacant = vacancyIn(play, scene, actors);
  const taken = new Set<string>();
  const keysOf = (ground: Footprint) => grid.cellsOf(ground).map(({ x, y }) => `${x},${y}`);
  const isFree = (ground: Footprint) =>
    isVacant(ground) && keysOf(ground).every((key) => !taken.has(key));

  for (const size of new Set(actors.map(sizeOf))) {
    const start = nearestOnMap(grid, resized(grid, { cell: near, size: usual }, size));
    const stops = walk(grid, { cell: start, size }, pastWalls(play.truth, grid, scene, size));
    const nextFree = (): Cell => {
      for (let stop = stops.next(); !stop.done; stop = stops.next())
        if (isFree({ cell: stop.value.cell, size })) return stop.value.cell;
      return start;
    };
    for (const id of actors.filter((actor) => sizeOf(actor) === size)) {
      const cell = nextFree();
      for (const key of keysOf({ cell, size })) taken.add(key);
      play.tx.put(Token, { id, scene, cell, size, hidden });
    }
  }
}

/** Returns a test of whether ground is on the map, safe, and free of props and of all tokens but the `ignored`. */
function vacancyIn({ truth }: Play, scene: SceneId, ignored: readonly ActorId[]) {
  const grid = gridOf(truth, scene);
  const zones = groundOf(truth, grid, scene);
  const ids = new Set(ignored);
  // A hidden token takes no room, because a gap would show the players where it is.
  const counts = (other: Token) => !ids.has(other.id) && !other.hidden;
  return (ground: Footprint): boolean =>
    isOnMap(grid, ground) &&
    zones.isSafe(ground) &&
    !isUnderProp(truth, grid, scene, ground) &&
    !tokensUnder(truth, grid, scene, ground).some(counts);
}

/** A footprint of another size, with its centre as near as can be. */
const resized = (grid: Grid, footprint: Footprint, size: number): Footprint =>
  size === footprint.size ? footprint : { cell: grid.cellAt(grid.centreOf(footprint), size), size };

function sizeThatFits(grid: Grid, size: number): number {
  const cell = nearestOnMap(grid, { cell: { x: 0, y: 0 }, size });
  return size === 1 || isOnMap(grid, { cell, size }) ? size : sizeThatFits(grid, size - 1);
}

/**
 * Resizes a token where it stands. It shifts as little as it can to stay on the map and on its own
 * side of the walls, and clear of tokens and props if there is room.
 */
export function resizeToken(play: Play, token: TokenView, size: number): Refusal | undefined {
  const { id, name, scene } = token;
  const grid = gridOf(play.truth, scene);
  const walls = wallsTo('feet', play.truth, scene);
  const isVacant = vacancyIn(play, scene, [id]);
  const origin = centreNear(grid, grid.centreOf(token));
  const start = { cell: nearestOnMap(grid, resized(grid, token, size)), size };
  let crowded: Cell | undefined;
  let vacant: Cell | undefined;
  for (const { cell, length } of walk(grid, start)) {
    if (length > size) break;
    const ground = { cell, size };
    if (!isOnMap(grid, ground)) continue;
    if (!centresOf(grid, ground).every((centre) => walls.isClear(origin, centre))) continue;
    crowded ??= cell;
    if (!isVacant(ground)) continue;
    vacant = cell;
    break;
  }
  const cell = vacant ?? crowded;
  if (!cell) return refuse(`${name} has no room here to be ${size} cells across.`, 'size');
  return void play.tx.update(Token, id, { cell, size });
}

export function placeAtEntrance(play: Play, actor: ActorId, size = 1): void {
  const { id: scene, entrance } = stageOf(play.truth);
  // The entrance is under the middle of a large token, whose sight starts there.
  const arrival = { cell: entrance, size: Math.min(size, 2) };
  const near = resized(gridOf(play.truth, scene), arrival, size).cell;
  place(play, [actor], { scene, near, size });
}

/**
 * Takes the table and the party to a scene. Everyone else stays where they were. If the party has
 * been only in story scenes since it left this map, it returns to its places.
 */
export function bringParty(play: Play, scene: SceneId): void {
  const { tx } = play;
  if (isStage(tx, scene)) return;
  const { name } = sure(tx.get(Scene, scene));
  tx.update(Table, 'table', { stage: scene });
  play.post(EVERYONE, { type: 'scene.staged', text: `The scene changes: ${name}.` });
  const party = tx.find(actorsOnSide, 'party').flatMap(({ id }) => tx.get(Token, id) ?? []);
  const arriving = party.filter((token) => !returnToPlace(play, token, scene));
  for (const token of arriving) {
    placeAtEntrance(play, token.id, token.size);
    if (!isStoryScene(play.truth, scene)) continue;
    const lastPlace = token.lastPlace ?? { scene: token.scene, cell: token.cell };
    if (!isStoryScene(play.truth, lastPlace.scene)) tx.update(Token, token.id, { lastPlace });
  }
}

/** Puts a token back on its last place, or beside it if that is taken. False if it has none in the scene. */
function returnToPlace(play: Play, { id, size, lastPlace }: Token, scene: SceneId): boolean {
  if (lastPlace?.scene !== scene) return false;
  const grid = gridOf(play.truth, scene);
  const ground = { cell: lastPlace.cell, size };
  // Unlike a newcomer, it may stand in a hazard or on a prop.
  const isFree =
    isOnMap(grid, ground) &&
    tokensUnder(play.truth, grid, scene, ground).every(({ hidden }) => hidden);
  if (isFree) play.tx.put(Token, { id, scene, ...ground, hidden: false });
  else place(play, [id], { scene, near: ground.cell, size });
  return true;
}

/** Takes a vehicle off the map, and places its crew where it was. */
export function disembark(play: Play, vehicle: ActorId): void {
  const token = play.tx.get(Token, vehicle);
  const crew = play.tx.find(actorsAboard, vehicle).map(({ id }) => id);
  play.tx.remove(Token, vehicle);
  for (const id of crew) play.tx.update(Actor, id, { aboard: null });
  if (!token || crew.length === 0) return;
  if (play.tx.get(Scene, token.scene)) place(play, crew, { scene: token.scene, near: token.cell });
  else for (const id of crew) placeAtEntrance(play, id);
}
