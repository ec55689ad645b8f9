/** `rollcall-vtt/rules`: the pure rules, dice and grid. */
import type { CommandMessage } from './systems/registry.ts';
import { botMoves as moves } from './table/combat/bots/bot.ts';

export type { Die, Roller } from './dice/die.ts';
export * from './dice/formula/index.ts';
export { chanceAbove, meanOf } from './dice/odds.ts';
export { dice, type Part, type Pool, type Rolled, rollPool } from './dice/pool.ts';
export { dateOf } from './engine/clock.ts';
export type { Views } from './engine/kind.ts';
export type { Cell, Footprint, Grid, Point } from './grid/grid.ts';
export { flatGrid, pointyGrid } from './grid/hex-grid.ts';
export { squareGrid } from './grid/square-grid.ts';
export { pathTo, route, walk } from './grid/walk.ts';
export { freePlay } from './systems/free-play/index.ts';
export { highPoint } from './systems/high-point/index.ts';
export { osr } from './systems/osr/index.ts';
export { powerD6 } from './systems/power-d6/index.ts';
export {
  actionOf,
  type Offer,
  offersFor,
  type Target,
  targetsOf,
} from './table/combat/actions/offers.ts';
export { planMove, reachable } from './table/combat/movement/movement.ts';
export type { Rulebook, System } from './table/core/table/system.ts';
export type { CombatRulebook, CombatSystem, Pace } from './table/game.ts';
export { gridOf } from './table/map/scenes/scene.ts';

/**
 * The commands that the forecast's bots would send now. Send each before taking the next.
 * The table's own code cannot name the games' commands, so they get `seat.send`'s type here.
 */
export const botMoves = moves as (...input: Parameters<typeof moves>) => Generator<CommandMessage>;
