import { asId } from '../../../engine/id.ts';
import { sure, type Views } from '../../../engine/kind.ts';
import { type Cell, type Grid, isOnMap, type Point } from '../../../grid/grid.ts';
import { RANGER_COLOURS } from '../../../rangers/colours.ts';
import type { Action } from '../../../table/combat/actions/action.ts';
import { addCondition, conditionsOf, isNamed } from '../../../table/combat/conditions/condition.ts';
import { fightEnded } from '../../../table/combat/fight/fight.ts';
import type { ActorId } from '../../../table/core/actors/actor.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { quantity } from '../../../table/core/table/wording.ts';
import { Marking } from '../../../table/map/markings/marking.ts';
import { gridOf } from '../../../table/map/scenes/scene.ts';
import { Token, type TokenView } from '../../../table/map/tokens/token.ts';
import { buttonFor, type Power, spendOn } from './uses.ts';

const SQUARES = 10;
const ROUNDS = 4;

/** This condition on the ranger counts the rounds. The field ends when it does. */
const HOLDING = 'Shielding';

const labelFor = (rounds: number) => `Force field · ${quantity(rounds, 'round')}`;

/** A line in front of the token, at right angles to its facing. It avoids the cells' centres. */
function lineBefore(grid: Grid, token: TokenView, faced: Cell) {
  const centre = grid.centreOf(token);
  const next = grid.centreOf({ cell: faced, size: token.size });
  const [dx, dy] = [next.x - centre.x, next.y - centre.y];
  const alongAnEdge = grid.outlineOf(faced).length === 4 && !(dx && dy);
  const ahead = alongAnEdge ? 0.5 : 0.75;
  const half = SQUARES / 2 / Math.hypot(dx, dy);
  const end = (aside: number) => ({
    x: centre.x + ahead * dx - aside * dy,
    y: centre.y + ahead * dy + aside * dx,
  });
  return { from: end(-half), to: end(half) };
}

export function forceField(views: Views, power: Power, token: TokenView): Action {
  const { id, scene, cell: own } = token;
  const grid = gridOf(views, scene);
  return {
    ...buttonFor(views, power),
    hint: `Pick the way to face. ${SQUARES} squares wide, it stops shots for ${ROUNDS} rounds.`,
    cells: () =>
      grid
        .stepsFrom(own)
        .map(({ cell }) => cell)
        .filter((cell) => isOnMap(grid, { cell, size: 1 })),
    perform(play, cell) {
      const line = lineBefore(grid, token, cell);
      const colour = RANGER_COLOURS[power.ranger.colour];
      play.tx.put(Marking, { id, scene, colour, label: labelFor(ROUNDS), ...line });
      addCondition(play.tx, id, { name: HOLDING, lasts: 'rounds', rounds: ROUNDS });
      const text = `No shot crosses it for ${ROUNDS} rounds. The GM rules on any rebound.`;
      spendOn(play, power, { lines: [{ text }] });
    },
  };
}

/** Every field falls when the fight ends. */
export function endForceFields({ tx }: Play): void {
  if (!fightEnded(tx)) return;
  for (const { id } of tx.all(Marking)) tx.remove(Marking, id);
}

/** A field shows the rounds left of its ranger's condition, and is removed with that condition. */
export function reconcileForceFields({ tx, truth }: Play): void {
  for (const { id } of tx.all(Marking)) {
    const holding = conditionsOf(truth, asId<'actor'>(id)).find((one) => isNamed(one, HOLDING));
    if (holding) tx.update(Marking, id, { label: labelFor(holding.rounds) });
    else tx.remove(Marking, id);
  }
}

const sideOf = (a: Point, b: Point, { x, y }: Point) =>
  Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));

/** Whether a shot from the middle of one token to the middle of the other would meet a field. */
export function isFieldBetween(views: Views, one: ActorId, other: ActorId): boolean {
  const shooter = sure(views.get(Token, one));
  return views.all(Marking).some(({ scene, from, to }) => {
    if (scene !== shooter.scene) return false;
    const grid = gridOf(views, scene);
    const [a, b] = [grid.centreOf(shooter), grid.centreOf(sure(views.get(Token, other)))];
    return sideOf(from, to, a) !== sideOf(from, to, b) && sideOf(a, b, from) !== sideOf(a, b, to);
  });
}
