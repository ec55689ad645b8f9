import { dice, rollPool } from '../../../dice/pool.ts';
import type { EntryLine } from '../../../engine/entry.ts';
import { type Kind, sure, type Views } from '../../../engine/kind.ts';
import { EVERYONE } from '../../../engine/viewer.ts';
import {
  actingCombatant,
  Combatant,
  type CombatantId,
  combatantsInOrder,
  fightOf,
  isWaiting,
} from '../../../table/combat/fight/fight.ts';
import type { Pass, TurnOrder } from '../../../table/combat/fight/turn-order.ts';
import { Actor, type FightingSide } from '../../../table/core/actors/actor.ts';
import { publicPool } from '../../../table/core/actors/narrate.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { Enemy } from '../enemies/enemy.ts';
import { rulingsOf } from '../house-rules.ts';
import { Ranger, skillOf } from '../rangers/ranger.ts';

/** Everyone rolls 3d6 + Initiative. Ties go to the higher skill, then the rangers, then a reroll. */
function rollInitiative(play: Play, combatants: readonly Combatant[]): CombatantId {
  const lines: EntryLine[] = [];
  let contenders = combatants;
  do {
    const again = lines.length > 0;
    const rolls = contenders.map((combatant) => rollFor(play, combatant)).sort(bestFirst);
    for (const { combatant, rolled } of rolls) {
      if (!again) play.tx.update(Combatant, combatant.id, { initiative: rolled.total });
      const text = `${combatant.name}${again ? ' again' : ''}: ${rolled.working}`;
      lines.push({ dice: rolled.dice, text });
    }
    contenders = rolls
      .filter((roll) => bestFirst(roll, sure(rolls[0])) === 0)
      .map(({ combatant }) => combatant);
  } while (contenders.length > 1);

  const opener = sure(contenders[0]);
  play.post(EVERYONE, {
    type: 'fight.started',
    text: `Initiative! ${opener.name} opens the fight.`,
    lines,
  });
  return opener.id;
}

function rollFor({ truth, rules, roll }: Play, combatant: Combatant) {
  const actor = sure(combatant.members[0]);
  const ranger = truth.get(Ranger, actor);
  const skill = ranger ? skillOf(ranger, 'Initiative') : { label: 'Initiative', value: 0 };
  const pool = { dice: dice(3, 6, rules.figure(truth, actor).colour), parts: [skill] };
  const rolled = rollPool(publicPool(truth, actor, pool), roll);
  return { combatant, rolled, skill: skill.value, rangers: combatant.side === 'party' ? 1 : 0 };
}

type Roll = ReturnType<typeof rollFor>;

const bestFirst = (a: Roll, b: Roll) =>
  b.rolled.total - a.rolled.total || b.skill - a.skill || b.rangers - a.rangers;

/** What the last-turn bonus needs to remember of the round so far. */
export interface Popcorn {
  readonly id: 'popcorn';
  /** The sides that have passed to their own while an opponent waited. */
  readonly forcing: readonly FightingSide[];
  /** The side that took the latest turn. */
  readonly latest: FightingSide;
}

export const Popcorn: Kind<'popcorn', Popcorn> = {
  name: 'popcorn',
  view: ({ id, forcing, latest }) => ({ id, forcing, latest }),
};

const OPPONENT = { party: 'foes', foes: 'party' } as const;
const SIDE_NAMES = { party: 'the rangers', foes: 'the enemies' } as const;

/** Whoever ends a turn picks who is next. */
export const popcornOrder: TurnOrder = {
  turnsPerRound: (views, actor) => views.get(Enemy, actor)?.turns ?? 1,
  open: rollInitiative,

  passes(views) {
    const everyone = combatantsInOrder(views);
    const waiting = everyone.filter(isWaiting);
    if (waiting.length > 0) {
      return waiting.map(({ id, side }) => ({
        to: id,
        turn: 'ordinary',
        warning: warningFor(views, side),
      }));
    }
    const owed = everyone.filter(({ side }) => side === sideOwedBonus(views));
    const turn = owed.length > 0 ? 'bonus' : 'opening';
    return (owed.length > 0 ? owed : everyone).map(
      ({ id }): Pass => ({ to: id, turn, warning: null }),
    );
  },

  announce: (name, turn) =>
    turn === 'bonus'
      ? { type: 'bonus.began', text: `Last-turn bonus: ${name} takes an extra turn.` }
      : undefined,

  passing({ tx, truth }, { to, turn }) {
    const { side } = sure(truth.get(Combatant, to));
    const before = turn === 'opening' ? [] : (truth.get(Popcorn, 'popcorn')?.forcing ?? []);
    const forces = turn === 'ordinary' && isForcing(truth, side) && !before.includes(side);
    tx.put(Popcorn, { id: 'popcorn', forcing: forces ? [...before, side] : before, latest: side });
  },
};

/** Whether passing to this side now would be passing to one's own while an opponent in sight waits. */
function isForcing(views: Views, side: FightingSide): boolean {
  if (actingCombatant(views)?.side !== side) return false;
  const waiting = views.all(Combatant).filter((other) => other.side !== side && isWaiting(other));
  return waiting.some(({ members }) => members.some((id) => views.get(Actor, id)?.known));
}

function warningFor(views: Views, side: FightingSide): string | null {
  if (rulingsOf(views).lastTurnBonus !== 'forced' || !isForcing(views, side)) return null;
  const others = SIDE_NAMES[OPPONENT[side]];
  return `This keeps ${others} waiting. If they take the round’s last turn, they get an extra one.`;
}

function sideOwedBonus(views: Views): FightingSide | undefined {
  const popcorn = views.get(Popcorn, 'popcorn');
  if (!popcorn || fightOf(views)?.turn === 'bonus') return undefined;
  const { lastTurnBonus } = rulingsOf(views);
  const forced = popcorn.forcing.includes(OPPONENT[popcorn.latest]);
  return lastTurnBonus === 'always' || (lastTurnBonus === 'forced' && forced)
    ? popcorn.latest
    : undefined;
}
