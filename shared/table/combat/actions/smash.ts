import { formulaOf, rollPool } from '../../../dice/pool.ts';
import { sure, type Views } from '../../../engine/kind.ts';
import { cellsAround } from '../../../geometry/box.ts';
import { boundsOf } from '../../../geometry/rectangle.ts';
import type { Cell, Grid } from '../../../grid/grid.ts';
import { type ActorId, nameOf } from '../../core/actors/actor.ts';
import { narrate } from '../../core/actors/narrate.ts';
import type { Play } from '../../core/table/system.ts';
import { addPropHp, narrateProps } from '../../map/props/damage.ts';
import {
  breakablesAround,
  byOrder,
  coversCell,
  Prop,
  type PropView,
} from '../../map/props/prop.ts';
import { gridOf } from '../../map/scenes/scene.ts';
import { isWithin, measureIn, type Range } from '../../map/tokens/range.ts';
import { type Token, tokenOf } from '../../map/tokens/token.ts';
import type { Action, AgainstProps } from './action.ts';

/** The id of the action that attacks a prop. */
const SMASH = 'smash';

interface Attack extends AgainstProps {
  readonly label: string;
  readonly cost?: string | undefined;
  readonly objection?: string | undefined;
  readonly range: Range;
}

/** The first attack of each range. The rest may be scarce, and are kept for enemies. */
function attacksAmong(actions: readonly Action[]): Attack[] {
  const attacks = actions.flatMap((action) =>
    action.aim && action.againstProps ? { ...action, ...action.againstProps } : [],
  );
  return attacks.filter((one) => attacks.find(({ range }) => range === one.range) === one);
}

/** The cells of a map that a prop covers. */
function* cellsUnder(prop: PropView, grid: Grid): Generator<Cell> {
  for (const cell of cellsAround(grid, boundsOf(prop.box)))
    if (coversCell(prop, grid, cell)) yield cell;
}

/** Gives a function that finds the first of the attacks to reach a cell. */
function reachOf(views: Views, token: Token, attacks: readonly Attack[]) {
  const measure = measureIn(views, token.scene);
  return (cell: Cell) => {
    const gap = measure(token, { cell, size: 1 });
    return attacks.find(({ range }) => isWithin(gap, range));
  };
}

/** The cells where an attack would land on a prop. One under several props comes once for each. */
function* cellsInReach(views: Views, token: Token, attacks: readonly Attack[]): Generator<Cell> {
  const grid = gridOf(views, token.scene);
  const ranges = attacks.map(({ range }) => (range === 'adjacent' ? 1 : range / grid.feet(1)));
  const radius = Math.max(...ranges) + token.size;
  const attackOn = reachOf(views, token, attacks);
  for (const prop of breakablesAround(views, token.scene, grid.centreOf(token), radius))
    for (const cell of cellsUnder(prop, grid))
      if (grid.distance(token, { cell, size: 1 }) <= radius && attackOn(cell)) yield cell;
}

/** Hits the topmost prop in a cell. A prop does not dodge, so only the damage is rolled. */
function smash(play: Play, actor: ActorId, attack: Attack, cell: Cell): void {
  const { tx, truth, seen } = play;
  const token = sure(tokenOf(truth, actor));
  const grid = gridOf(truth, token.scene);
  const attacker = nameOf(truth, actor);
  attack.pay(play);
  // Under painted fog there may be a wall that the attacker does not know of.
  if (!reachOf(truth, token, [attack])(cell))
    return void narrate(play, { type: 'prop.missed', actor, text: `${attacker} hits a wall.` });

  const { id } = sure(
    breakablesAround(seen, token.scene, grid.centreOf({ cell, size: 1 }), 1)
      .filter((prop) => coversCell(prop, grid, cell))
      .sort(byOrder)
      .at(-1),
  );
  const { dice, working, total } = rollPool(attack.damage(), play.roll);
  const damage = Math.max(0, total);
  const prop = sure(tx.get(Prop, id));
  const [type, ending] = addPropHp(play, prop, -damage)
    ? ['prop.smashed', ', and smashes it!']
    : ['prop.hit', '.'];
  narrateProps(play, [prop], (name) => ({
    type,
    actor,
    text: `${attacker} hits ${name} for ${damage}${ending}`,
    lines: [{ dice, text: `${attack.label}: ${working} damage.` }],
  }));
}

/** An attack on a prop, made with one of the actor's `actions`. It is offered while one is in reach. */
export function smashAction(
  views: Views,
  actor: ActorId,
  actions: readonly Action[],
): Action | undefined {
  const token = tokenOf(views, actor);
  const all = attacksAmong(actions);
  const allowed = all.filter(({ objection }) => !objection);
  const attacks = allowed.length > 0 ? allowed : all;
  const [first] = attacks;
  if (!token || !first || cellsInReach(views, token, attacks).next().done) return undefined;
  const means = attacks.map(({ label, damage }) => `${label} for ${formulaOf(damage())}`);
  return {
    id: SMASH,
    label: 'Smash',
    icon: 'melee',
    hint: `Hit an object, which cannot dodge: ${means.join(', or ')}.`,
    cost: first.cost,
    objection: first.objection,
    cells() {
      const cells = [...cellsInReach(views, token, attacks)];
      return [...new Map(cells.map((cell) => [`${cell.x},${cell.y}`, cell])).values()];
    },
    perform: (play: Play, cell: Cell) =>
      smash(play, actor, sure(reachOf(views, token, attacks)(cell)), cell),
  };
}
