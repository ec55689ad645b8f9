import { z } from 'zod';
import { firstRefusal, type Refusal, refuse } from '../../../engine/result.ts';
import { distanceAlong, distanceTo, lengthOf, pointAt } from '../../../geometry/segment.ts';
import { type Cell, centresOf, isOnMap, type Point, sameCell } from '../../../grid/grid.ts';
import { pathTo, type Stop } from '../../../grid/walk.ts';
import type { ActorId } from '../../core/actors/actor.ts';
import { checkRule } from '../../core/seats/permission.ts';
import { controls, playedBy } from '../../core/seats/seat.ts';
import {
  actorField,
  cellField,
  command,
  GM,
  MOST_AT_ONCE,
  pointField,
  SEATED,
  sceneField,
} from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { addToTally } from '../../core/tallies/tally.ts';
import { gridOf } from '../../map/scenes/scene.ts';
import { NO_SUCH_TOKEN, Token, type TokenView, tokenOf } from '../../map/tokens/token.ts';
import { doorAt, toggled } from '../../map/walls/doors.ts';
import { editWalls } from '../../map/walls/editing.ts';
import { DOOR_TYPES, obstaclesTo, pastWalls, type Wall } from '../../map/walls/wall.ts';
import { isActing } from '../fight/fight.ts';
import { isDown } from '../health/health.ts';
import { type Move, spreadOut } from './group-move.ts';
import { Charge, MOVED, occupant, planMove, whyImmobile } from './movement.ts';
import { leap, travel, wayMatters } from './travel.ts';

/** Far enough to reach a door from the centre of an adjacent cell, diagonals included. */
const DOOR_REACH = 1.2;

/** Why a token cannot use a door now, if it cannot. */
function whyCannotUseDoor({ seen, truth }: Play, token: TokenView, door: Wall): string | undefined {
  const still = whyImmobile(seen, token);
  if (still) return still;
  const grid = gridOf(seen, token.scene);
  const beside = centresOf(grid, token).filter((centre) => distanceTo(door, centre) <= DOOR_REACH);
  if (beside.length === 0) return `${token.name} must stand next to the door.`;
  const walls = obstaclesTo('feet', truth, token.scene);
  const reaches = (from: Point) => pointsInFront(door, from).some((at) => walls.isClear(from, at));
  return beside.some(reaches) ? undefined : 'A wall is in the way.';
}

/** Three points just off a door, on the side of `from`: the nearest, and one to either side of it. */
function pointsInFront(door: Wall, from: Point): Point[] {
  const length = lengthOf(door);
  const inset = Math.min(0.15, length / 2);
  return [0, -0.4, 0.4].map((aside) => {
    const distance = distanceAlong(door, from) + aside;
    const { x, y } = pointAt(door, Math.max(inset, Math.min(length - inset, distance)));
    return { x: x + (from.x - x) * 0.02, y: y + (from.y - y) * 0.02 };
  });
}

export function moveToken(play: Play, id: ActorId, to: Cell): Refusal | undefined {
  const { seen, viewer, rules } = play;
  const token = seen.get(Token, id);
  if (!token) return NO_SUCH_TOKEN;
  if (!controls(seen, viewer, id)) return refuse(`${token.name} is not yours to move.`);
  const grid = gridOf(seen, token.scene);
  if (!isOnMap(grid, { cell: to, size: token.size })) return refuse('That is off the map.', 'to');

  const bound = viewer.role !== 'gm';
  const acting = isActing(seen, id);
  const plan =
    bound || acting || wayMatters(play, token) ? planMove(rules, seen, token, to) : undefined;
  if (bound && plan?.objection) return refuse(plan.objection);
  if (bound && plan?.way && !isWalkable(play, token, plan.way))
    return refuse('A wall is in the way.');
  const { per } = rules.pace(seen, id);
  const { length } = travel(play, token, plan?.way ?? leap(grid, token, to));
  if (acting) addToTally(play.tx, id, MOVED, per, length);
  play.tx.remove(Charge, id);
  return undefined;
}

/** A player's planned path may cross a wall that they have never seen. */
function isWalkable({ truth, rules }: Play, { id, scene, size }: Token, way: Stop): boolean {
  const { canStep } = pastWalls(truth, gridOf(truth, scene), scene, size, rules.pace(truth, id));
  return pathTo(way).every((cell, n, path) => canStep(path[n - 1] ?? cell, cell));
}

/** Warns the GM if the cell is taken. The movement rules already refuse a player. */
function checkRoom(play: Play, id: ActorId, to: Cell, waive: boolean): Refusal | undefined {
  const token = play.seen.get(Token, id);
  if (play.viewer.role !== 'gm' || !token || sameCell(token.cell, to)) return undefined;
  const other = occupant(play.seen, gridOf(play.seen, token.scene), token, to);
  return checkRule(play, other && `${other.name} is standing there.`, waive);
}

/** A token that a zone stopped short may be where another of its group has since arrived. */
function makeRoomForStopped({ tx, seen }: Play, moves: readonly Move[]): void {
  const stopped = moves.flatMap(({ token, to }) => {
    const cell = tx.get(Token, token)?.cell;
    return cell && !sameCell(cell, to) && !isDown(seen, token) ? { token, to: cell } : [];
  });
  for (const { token, to } of spreadOut(seen, stopped) ?? []) tx.update(Token, token, { cell: to });
}

const moveInput = z.object({ token: actorField, to: cellField });

const VISIBLE_DOORS = DOOR_TYPES.filter((type) => type !== 'secret');

export const movementFeature = {
  commands: [
    command({
      type: 'token.move',
      input: moveInput.extend({ waive: z.boolean().default(true) }),
      roles: SEATED,
      undo: 'a move',
      stepType: 'move',
      run: (play, { token, to, waive }) =>
        checkRoom(play, token, to, waive) ?? moveToken(play, token, to),
    }),

    command({
      type: 'tokens.move',
      input: z.object({ moves: z.array(moveInput).min(1).max(MOST_AT_ONCE) }),
      roles: GM,
      undo: 'a group’s move',
      run(play, { moves }) {
        const spread = spreadOut(play.seen, moves);
        if (!spread) return refuse('There is no room for them all there.');
        const refusal = firstRefusal(spread, ({ token, to }) => moveToken(play, token, to));
        return refusal ?? void makeRoomForStopped(play, spread);
      },
    }),

    command({
      type: 'door.use',
      input: z.object({ scene: sceneField, at: pointField }),
      roles: SEATED,
      undo: 'using a door',
      run(play, { scene, at }) {
        const { seen, truth, viewer } = play;
        const isGm = viewer.role === 'gm';
        const shown = doorAt(seen, scene, at, DOOR_TYPES);
        const door = doorAt(truth, scene, at, isGm ? DOOR_TYPES : VISIBLE_DOORS);
        if (!shown || !door) return refuse('There is no door there.');
        if (!isGm) {
          const objections = playedBy(seen, viewer)
            .flatMap((actor) => tokenOf(seen, actor) ?? [])
            .filter((token) => token.scene === scene)
            .map((token) => whyCannotUseDoor(play, token, door));
          if (!objections.includes(undefined))
            return refuse(objections[0] ?? 'You have nobody on this map to open it.');
          if (door[4] === 'locked') return refuse('It is locked.');
        }
        return editWalls(play, scene, [], [toggled(door)]);
      },
    }),
  ],
} as const satisfies Feature;
