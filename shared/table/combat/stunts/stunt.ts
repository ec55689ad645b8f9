import { isMistake, readFormula, rollFormula } from '../../../dice/formula/index.ts';
import type { EntryLine, Impact, NewEntry } from '../../../engine/entry.ts';
import { sure } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { ALL_BUT_GM, ANY, EVERYONE, GM_ONLY } from '../../../engine/viewer.ts';
import { type ActorId, knows, nameOf } from '../../core/actors/actor.ts';
import { senderName } from '../../core/seats/seat.ts';
import { hasFeature, type Play, type Rulebook } from '../../core/table/system.ts';
import { listed } from '../../core/table/wording.ts';
import { addPropHp, audienceFor } from '../../map/props/damage.ts';
import { MOST_PROP_HP, Prop } from '../../map/props/prop.ts';
import { addCondition, type Condition, durationOf } from '../conditions/condition.ts';
import { Health, isDown } from '../health/health.ts';
import { healInPublic, impactsOfHealing } from '../hits/healing.ts';
import { impactOf, recordHit, wound } from '../hits/hit.ts';
import type { Targets } from './targets.ts';

export const EFFECTS = ['none', 'damage', 'heal'] as const;

/** Anything that the rules have no action for. It never misses, and no armour lessens it. */
export interface Stunt {
  readonly words: string;
  /** A formula such as "2d6+1", or empty for no roll. */
  readonly dice: string;
  /** What the roll's total does to each target. */
  readonly effect: (typeof EFFECTS)[number];
  readonly condition: Condition | null;
}

export function checkStunt(rules: Rulebook, stunt: Stunt, diceField: string): Refusal | undefined {
  if (!hasFeature(rules, 'damage') && stunt.effect !== 'none')
    return refuse(`${rules.name} has no hit points. Use a roll or a condition.`, 'effect');
  const mistake = mistakeIn(stunt);
  return mistake ? refuse(mistake, diceField) : undefined;
}

/** What is wrong with a stunt's dice, if anything is. */
export function mistakeIn({ dice, effect }: Stunt): string | undefined {
  if (!dice) return effect === 'none' ? undefined : 'Say how much, such as 2d6+1 or 5.';
  const formula = readFormula(dice);
  return isMistake(formula) ? formula.mistake : undefined;
}

/** Rolls the dice of a stunt or a hazard. With no formula there is no `roll`, and the amount is 0. */
export function rollAmount(play: Play, dice: string) {
  const formula = readFormula(dice);
  const rolled = isMistake(formula) ? formula : rollFormula(formula, play.roll);
  const roll = isMistake(rolled) ? undefined : rolled;
  const lines = roll?.dice.length ? [{ dice: roll.dice, text: roll.working }] : [];
  return { roll, amount: Math.max(0, Math.floor(roll?.total ?? 0)), lines };
}

/** Rolls once for all its targets. `notes` end its entry in the log. */
export function performStunt(
  play: Play,
  stunt: Stunt,
  actor: ActorId,
  targets: Targets,
  notes: readonly EntryLine[] = [],
): void {
  const { roll, amount, lines: working } = rollAmount(play, stunt.dice);
  const outcomes = affectAll(play, { ...stunt, actor, amount }, targets);
  const type = 'stunt.resolved';
  const entryOf = (told: readonly Outcome[]): NewEntry => ({
    type,
    text: `${nameOf(play.truth, actor)}: ${stunt.words}`,
    actor,
    colour: play.rules.figure(play.truth, actor).colour,
    target: told[0]?.target,
    roll: roll && { total: roll.total },
    lines: [...working, ...told.flatMap(({ lines }) => lines), ...notes],
    impacts: told.flatMap(({ impacts }) => impacts),
  });
  if (isKnown(play, actor)) {
    logOutcomes(play, outcomes, entryOf);
    return;
  }
  const shown = outcomes.filter(({ known, lines }) => known && lines.length > 0);
  if (shown.length > 0) {
    play.post(ALL_BUT_GM, {
      type,
      text: 'Something unseen is at work.',
      lines: shown.flatMap(({ lines }) => lines.map(({ text }) => ({ text }))),
      impacts: shown.flatMap(({ impacts }) => impacts),
    });
  }
  play.post(GM_ONLY, entryOf(outcomes));
}

/** The GM's own damage, which is negative, or healing. It can be amended like a stunt's. */
export function changeHp(play: Play, targets: Targets, by: number): void {
  const amount = Math.abs(by);
  const effect = by < 0 ? 'damage' : 'heal';
  const outcomes = affectAll(play, { effect, amount, condition: null, actor: null }, targets);
  const type = 'hp.changed';
  // No prop has more HP than this, so the number would say nothing.
  if (targets.actors.length === 0 && amount >= MOST_PROP_HP) {
    const deed = `${senderName(play)} ${by < 0 ? 'smashed' : 'repaired'}`;
    logOutcomes(play, outcomes, (told) => ({
      type,
      text: `${deed} ${listed(told.map(({ name }) => name))}.`,
    }));
    return;
  }
  logOutcomes(play, outcomes, (told) => ({
    type,
    text: `${senderName(play)} ${by < 0 ? `dealt ${amount} damage` : `gave ${amount} healing`}.`,
    lines: told.flatMap(({ lines }) => lines),
    impacts: told.flatMap(({ impacts }) => impacts),
  }));
}

interface Effect extends Pick<Stunt, 'effect' | 'condition'> {
  readonly actor: ActorId | null;
  readonly amount: number;
}

/** What happened to one target. */
interface Outcome {
  readonly target?: ActorId;
  readonly name: string;
  /** Whether players may know of the target. */
  readonly known: boolean;
  readonly lines: readonly EntryLine[];
  readonly impacts: readonly Impact[];
}

const isKnown = ({ tx }: Play, actor: ActorId) => knows(tx, ANY.player, actor);

/** Players get the entry that they would if the hidden targets were not there, and none if all are hidden. */
function logOutcomes(
  play: Play,
  outcomes: readonly Outcome[],
  entryOf: (told: readonly Outcome[]) => NewEntry,
): void {
  const shown = outcomes.filter(({ known }) => known);
  const isOpen = shown.length === outcomes.length;
  if (!isOpen && shown.length > 0) play.post(ALL_BUT_GM, entryOf(shown));
  play.post(isOpen ? EVERYONE : GM_ONLY, entryOf(outcomes));
}

const affectAll = (play: Play, effect: Effect, { actors, props }: Targets): Outcome[] => [
  ...actors.map((target) => affectActor(play, effect, target)),
  ...props.map((target) => affectProp(play, effect, sure(play.tx.get(Prop, target)))),
];

/** Logs the damage rolled, never the HP lost, which may be secret. */
function affectActor(
  play: Play,
  { effect, condition, actor, amount }: Effect,
  target: ActorId,
): Outcome {
  const { tx, truth } = play;
  const known = isKnown(play, target);
  const outcomes: string[] = [];
  const impacts: Impact[] = [];
  const entry = effect === 'damage' ? play.newId<'entry'>() : undefined;
  if (entry) {
    const open = known && (!actor || isKnown(play, actor));
    const hit = { id: entry, attacker: actor, helpers: [], usual: amount, open };
    recordHit(play, target, { ...hit, ...wound(tx, target, amount) });
    outcomes.push(`takes ${amount} damage`, ...(isDown(truth, target) ? ['is knocked out'] : []));
    impacts.push(impactOf(target, amount));
  }
  if (effect === 'heal') {
    const healed = tx.get(Health, target) ? healInPublic(play, target, amount) : amount;
    if (healed === 0 && amount > 0) outcomes.push('is at full HP already');
    else outcomes.push(healed === 'full' ? 'heals to full HP' : `heals ${healed}`);
    impacts.push(...impactsOfHealing(target, healed));
  }
  if (condition) {
    addCondition(tx, target, condition);
    outcomes.push(`is ${condition.name} ${durationOf(condition)}`);
    impacts.push({ on: target, type: 'note', text: condition.name });
  }
  const name = nameOf(truth, target);
  const text = `${name} ${listed(outcomes)}.`;
  return { target, name, known, impacts, lines: outcomes.length > 0 ? [{ text, entry }] : [] };
}

function affectProp(play: Play, { effect, amount }: Effect, prop: Prop): Outcome {
  const { name } = prop;
  const known = audienceFor(play, prop) === EVERYONE;
  if (effect === 'none') return { name, known, lines: [], impacts: [] };
  const smashed = addPropHp(play, prop, effect === 'damage' ? -amount : amount);
  const isWhole = play.truth.get(Prop, prop.id)?.state === 'whole';
  const repair = isWhole ? 'is fully repaired' : `is repaired by ${amount}`;
  const outcome =
    effect === 'heal' ? repair : `takes ${amount} damage${smashed ? ' and is smashed' : ''}`;
  return { name, known, lines: [{ text: `${name} ${outcome}.` }], impacts: [] };
}
