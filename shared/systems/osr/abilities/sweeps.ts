import type { Impact } from '../../../engine/entry.ts';
import type { Views } from '../../../engine/kind.ts';
import type { Action } from '../../../table/actions/action.ts';
import { opponentsOf } from '../../../table/actors/opponents.ts';
import { addCondition, hasCondition } from '../../../table/conditions/condition.ts';
import type { Play } from '../../../table/system.ts';
import { isWithin, measureIn } from '../../../table/tokens/range.ts';
import type { TokenView } from '../../../table/tokens/token.ts';
import { listed } from '../../../table/wording.ts';
import { CONFUSED, PRONE } from '../combat/conditions.ts';
import { rulingsOf } from '../house-rules.ts';
import { rollTrial, trialInWords } from './trial.ts';
import { buttonFor, type Power, spendOn } from './uses.ts';

/** Nearest first, in the same order on every screen. */
function enemiesWithin(views: Views, token: TokenView, feet: number): TokenView[] {
  const measure = measureIn(views, token.scene);
  const away = (other: TokenView) => measure(token, other).feet;
  return opponentsOf(views, token)
    .filter((other) => isWithin(measure(token, other), feet))
    .sort((a, b) => away(a) - away(b) || a.name.localeCompare(b.name));
}

const namesOf = (tokens: readonly TokenView[]) =>
  listed(tokens.map(({ name }) => name)) || 'nobody';

function afflict({ tx }: Play, victims: readonly TokenView[], name: string) {
  for (const { id } of victims) addCondition(tx, id, { name, lasts: 'next-turn', rounds: 1 });
  return {
    lines: [{ text: `${name}: ${namesOf(victims)}.` }],
    impacts: victims.map(({ id }): Impact => ({ on: id, type: 'note', text: name })),
  };
}

/** Water and Air take the nearest enemies who are still on their feet. */
export function knockDown(views: Views, power: Power, token: TokenView): Action {
  const { knockDownFeet } = rulingsOf(views);
  const victims = enemiesWithin(views, token, knockDownFeet)
    .filter(({ id }) => !hasCondition(views, id, PRONE.name))
    .slice(0, power.ranger.abilityScore);
  const button = buttonFor(views, power);
  const nobody = victims.length > 0 ? undefined : `No enemy stands within ${knockDownFeet} ft.`;
  return {
    ...button,
    hint: `Knocks down ${namesOf(victims)}.`,
    objection: button.objection ?? nobody,
    perform: (play: Play) => spendOn(play, power, afflict(play, victims, PRONE.name)),
  };
}

export function sonicScream(views: Views, power: Power, token: TokenView): Action {
  const { screamMargin } = rulingsOf(views);
  const victims = enemiesWithin(views, token, Infinity);
  const button = buttonFor(views, power);
  return {
    ...button,
    hint: `Confuses every enemy. To knock them down, ${trialInWords(views, power, screamMargin)}`,
    objection: button.objection ?? (victims.length > 0 ? undefined : 'No enemy is here to hear.'),
    perform(play: Play) {
      const { won, outcome } = rollTrial(play, power, screamMargin);
      const confused = afflict(play, victims, CONFUSED.name);
      const felled = won ? afflict(play, victims, PRONE.name).lines : [];
      const lines = [...outcome.lines, ...confused.lines, ...felled];
      spendOn(play, power, { ...outcome, ...confused, lines });
    },
  };
}
