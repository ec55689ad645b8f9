import { type Kind, sure, type Views } from '../../../engine/kind.ts';
import { type Cell, type Grid, sameCell } from '../../../grid/grid.ts';
import { pathTo, route, type Stop, type Terrain, walk } from '../../../grid/walk.ts';
import { type ActorId, opposes } from '../../core/actors/actor.ts';
import type { Rulebook } from '../../core/table/system.ts';
import { listed } from '../../core/table/wording.ts';
import { tallyOf } from '../../core/tallies/tally.ts';
import { isBesideRevealed } from '../../map/fog/explored.ts';
import type { Pace } from '../../map/rules.ts';
import { gridOf, Scene } from '../../map/scenes/scene.ts';
import { type TokenView, tokensUnder } from '../../map/tokens/token.ts';
import { pastWalls } from '../../map/walls/wall.ts';
import { type Ground, groundOf } from '../../map/zones/ground.ts';
import { strikesOn, type ZoneView, zoneName } from '../../map/zones/zone.ts';
import { fightOf, isActing } from '../fight/fight.ts';
import { isDown } from '../health/health.ts';
import { movesWith } from '../sides/hold.ts';

/** The tally of how far a token has gone, in cells. */
export const MOVED = 'moved';

/** The longest detour, in cells, that a walker takes to avoid entering one hazard. */
const HAZARD_DETOUR = 16;

/** Why a token cannot move now, if it cannot. */
export function whyImmobile(views: Views, token: TokenView): string | undefined {
  if (isDown(views, token.id)) return `${token.name} is knocked out.`;
  if (fightOf(views) && !isActing(views, token.id)) return `It is not ${token.name}’s turn.`;
  return undefined;
}

export function feetLeft(rules: Rulebook, views: Views, token: TokenView): number {
  const moved = gridOf(views, token.scene).feet(tallyOf(views, token.id, MOVED));
  return Math.max(0, rules.pace(views, token.id).feet - moved);
}

/** The cells where a token could end a move with the speed it has left. */
export function reachable(rules: Rulebook, views: Views, token: TokenView): Stop[] {
  const grid = gridOf(views, token.scene);
  const terrain = {
    ...terrainFor(rules, views, grid, token),
    ...withinPace(rules, views, grid, token),
    penalty: undefined,
  };
  return [...walk(grid, token, terrain)].filter(({ cell }) => !occupant(views, grid, token, cell));
}

export interface MovePlan {
  /** The end of the way there, if there is one. It goes around hazards if the speed allows. */
  readonly way: Stop | undefined;
  readonly feet: number;
  /** Why the rules forbid it. A player is refused, and the GM is only warned. */
  readonly objection: string | undefined;
  /** Names the hazards that the way enters. */
  readonly warning: string | undefined;
}

/** What a move would take. The ruler shows this, and the server holds players to it. */
export function planMove(rules: Rulebook, views: Views, token: TokenView, to: Cell): MovePlan {
  const grid = gridOf(views, token.scene);
  const ground = groundOf(views, grid, token.scene);
  const terrain = terrainFor(rules, views, grid, token, ground);
  const isInReach = ({ length }: Stop) =>
    !fightOf(views) || withinPace(rules, views, grid, token).within(length);
  const safest = route(grid, token, to, terrain);
  const way =
    safest && !isInReach(safest)
      ? route(grid, token, to, { ...terrain, penalty: undefined })
      : safest;
  const feet = grid.feet(way?.length ?? grid.distance(token, { cell: to, size: token.size }));
  const whyNotThere = () => {
    if (sameCell(token.cell, to)) return undefined;
    const other = occupant(views, grid, token, to);
    const taken = other && `${other.name} is standing there.`;
    return groundRules(rules, views, grid, token, ground)(to) ?? taken;
  };
  const tooFar = () => {
    if (!way) return 'Every way there is blocked.';
    if (isInReach(way)) return undefined;
    return `That is ${feet} ft; ${token.name} has ${feetLeft(rules, views, token)} ft left.`;
  };
  const hazards = (way ? pathTo(way) : [token.cell, to]).flatMap((cell, n, path) =>
    hazardsEntered(ground, token.size, path[n - 1] ?? cell, cell),
  );
  return {
    way,
    feet,
    objection: whyImmobile(views, token) ?? whyNotThere() ?? tooFar(),
    warning:
      hazards.length > 0 ? `Enters ${listed([...new Set(hazards.map(zoneName))])}` : undefined,
  };
}

/** The zones that a step enters. */
export function zonesEntered(ground: Ground, size: number, from: Cell, to: Cell) {
  const here = ground.under({ cell: to, size });
  if (here.length === 0) return here;
  const before = ground.under({ cell: from, size });
  return here.filter(({ id }) => !before.some((zone) => zone.id === id));
}

const hazardsEntered = (ground: Ground, size: number, from: Cell, to: Cell) =>
  zonesEntered(ground, size, from, to).filter((zone) => strikesOn('enter', zone));

/** Whether a zone slows or bars a mover. Those who go over or under their enemies do so to rough ground too. */
export const hinders = ({ terrain }: ZoneView, { crossesWater, passesFoes }: Pace): boolean =>
  (terrain === 'water' && !crossesWater) || (terrain === 'difficult' && !passesFoes);

export function withinPace(rules: Rulebook, views: Views, grid: Grid, token: TokenView) {
  const moved = tallyOf(views, token.id, MOVED);
  const { feet } = rules.pace(views, token.id);
  return { within: (length: number) => grid.feet(moved + length) <= feet };
}

/** The target that the GM gave an enemy. It lasts until the enemy is moved again or the fight ends. */
export interface Charge {
  readonly id: ActorId;
  readonly target: ActorId;
}

export const Charge: Kind<'charge', Charge> = {
  name: 'charge',
  view: ({ id, target }, { role }) => (role === 'gm' ? { id, target } : undefined),
};

/** The token that prevents this one from stopping in a cell, if any. */
export function occupant(views: Views, grid: Grid, mover: TokenView, cell: Cell, foesOnly = false) {
  return tokensUnder(views, grid, mover.scene, { cell, size: mover.size }).find(
    ({ id, side, hidden }) =>
      // A hidden token blocks nobody, even in the GM's views, because a detour would reveal it.
      id !== mover.id &&
      !hidden &&
      (!foesOnly || opposes(side, mover.side)) &&
      !isDown(views, id) &&
      !movesWith(views, id, mover.id),
  );
}

/** Gives a function that says why the terrain keeps a token out of a cell. */
function groundRules(rules: Rulebook, views: Views, grid: Grid, token: TokenView, ground: Ground) {
  const { id, name, side, size, scene: where } = token;
  const scene = sure(views.get(Scene, where));
  // Someone who is already in the water may wade out of it.
  const entersWater = rules.pace(views, id).crossesWater || ground.has('water', token);
  // The party may enter only known cells, so a refusal never reveals an unseen wall.
  const mustKnow = side === 'party' && scene.fog !== 'none';
  return (cell: Cell): string | undefined => {
    if (mustKnow && !isBesideRevealed(views, scene, grid.centreOf({ cell, size })))
      return 'That ground is still in the fog.';
    return !entersWater && ground.has('water', { cell, size })
      ? `${name} cannot cross water.`
      : undefined;
  };
}

/**
 * Walls, fog and water bar the way, and in a fight so do enemies, unless the token's pace says
 * otherwise. Difficult ground counts double, and hazards are worth a detour.
 */
export function terrainFor(
  rules: Rulebook,
  views: Views,
  grid: Grid,
  token: TokenView,
  ground = groundOf(views, grid, token.scene),
): Terrain {
  const { size } = token;
  const pace = rules.pace(views, token.id);
  const slipsBy = !fightOf(views) || pace.passesFoes;
  const objection = groundRules(rules, views, grid, token, ground);
  const slows = (zone: ZoneView) => hinders(zone, pace);
  return {
    ...pastWalls(views, grid, token.scene, size, pace),
    canPass: (cell) => !objection(cell) && (slipsBy || !occupant(views, grid, token, cell, true)),
    slowness: (cell) => (ground.under({ cell, size }).some(slows) ? 2 : 1),
    penalty: (from, to) => HAZARD_DETOUR * hazardsEntered(ground, size, from, to).length,
  };
}
