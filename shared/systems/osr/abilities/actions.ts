import { sure, type Views } from '../../../engine/kind.ts';
import { type Cell, sameCell } from '../../../grid/grid.ts';
import { walk } from '../../../grid/walk.ts';
import type { Action } from '../../../table/combat/actions/action.ts';
import { occupant } from '../../../table/combat/movement/movement.ts';
import { leap, travel } from '../../../table/combat/movement/travel.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { isRevealed } from '../../../table/map/fog/explored.ts';
import { gridOf, Scene } from '../../../table/map/scenes/scene.ts';
import { isWithin, measureIn } from '../../../table/map/tokens/range.ts';
import { Token, type TokenView } from '../../../table/map/tokens/token.ts';
import { groundOf } from '../../../table/map/zones/ground.ts';
import type { Ability, Ranger } from '../rangers/ranger.ts';
import { knockDownNearest, sonicScream } from './area-effects.ts';
import { forceField } from './force-field.ts';
import { invisibility } from './invisibility.ts';
import { buttonFor, describeAbilityRoll, type Power, rollAbility, spendOn } from './uses.ts';

const MOST_FEET = 60;

function teleportation(views: Views, power: Power, token: TokenView): Action {
  const grid = gridOf(views, token.scene);
  const feetTo = (cell: Cell) => grid.feet(grid.distance(token, { cell, size: 1 }));
  return {
    ...buttonFor(views, power),
    cells() {
      const scene = sure(views.get(Scene, token.scene));
      const measure = measureIn(views, token.scene);
      const ground = groundOf(views, grid, token.scene);
      const canLand = (cell: Cell) =>
        !sameCell(cell, token.cell) &&
        isRevealed(views, scene, grid.centreOf({ cell, size: 1 })) &&
        isWithin(measure(token, { cell, size: 1 }), MOST_FEET) &&
        !ground.has('water', { cell, size: 1 }) &&
        !occupant(views, grid, token, cell);
      const near = walk(grid, token, { canPass: (cell) => feetTo(cell) <= MOST_FEET });
      return [...near].map(({ cell }) => cell).filter(canLand);
    },
    perform(play, cell) {
      spendOn(play, power, { lines: [{ text: `They reappear ${feetTo(cell)} ft away.` }] });
      travel(play, token, leap(grid, token, cell));
    },
  };
}

/** The dice say whether it works, and the GM says what it does. */
function invented(views: Views, power: Power): Action {
  const button = buttonFor(views, power);
  return {
    ...button,
    hint: `${button.hint} ${describeAbilityRoll(views, power)}`,
    perform: (play: Play) => spendOn(play, power, rollAbility(play, power).outcome),
  };
}

type ActionFactory = (views: Views, power: Power, token: TokenView) => Action;

/** Null for abilities that are reactions to a hit. */
const ACTIONS: Readonly<Record<Ability['type'], ActionFactory | null>> = {
  fire: null,
  earth: null,
  'hardened-skin': null,
  water: knockDownNearest,
  air: knockDownNearest,
  'sonic-scream': sonicScream,
  invisibility,
  'force-field': forceField,
  teleportation,
  super: invented,
  custom: invented,
};

export function abilityActions(views: Views, ranger: Ranger): Action[] {
  const token = views.get(Token, ranger.id);
  if (!token) return [];
  return ranger.abilities.flatMap(
    (ability) => ACTIONS[ability.type]?.(views, { ranger, ability }, token) ?? [],
  );
}
