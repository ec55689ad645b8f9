import { sum } from '../../../dice/die.ts';
import { sure, type Views } from '../../../engine/kind.ts';
import { clamp } from '../../../geometry/box.ts';
import type { Gimmick } from '../../../table/combat/actions/gimmick.ts';
import type { Foe } from '../../../table/combat/bestiary/bestiary.ts';
import { maxHpStat } from '../../../table/combat/editing/editable-stat.ts';
import { Health } from '../../../table/combat/health/health.ts';
import type { ActorId } from '../../../table/core/actors/actor.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { rulingsOf } from '../house-rules.ts';
import { teamOf } from '../rangers/ranger.ts';
import { Enemy, enemyStatValues } from './enemy.ts';

export interface Template extends Pick<Enemy, 'rank' | 'shoots'> {
  /** Also the name of its picture. */
  readonly id: string;
  readonly name: string;
  readonly gimmick: Gimmick | null;
}

const minion = (id: string, name: string, shoots: boolean): Template => ({
  id,
  name,
  shoots,
  rank: 'minion',
  gimmick: null,
});

function monster(
  id: string,
  name: string,
  shoots: boolean,
  gimmick: Pick<Gimmick, 'name' | 'words' | 'reach' | 'feet'> & Partial<Gimmick>,
): Template {
  const plain = { dice: '', effect: 'none', condition: null } as const;
  return { id, name, shoots, rank: 'monster', gimmick: { ...plain, ...gimmick } };
}

const TEMPLATES: readonly Template[] = [
  minion('shardling', 'Shardling', false),
  minion('murk', 'Murk', false),
  minion('static', 'Static', true),
  monster('kilnjaw', 'Kilnjaw', true, {
    name: 'Open the door',
    words: 'Its furnace gapes, and the air itself catches.',
    reach: 'all',
    feet: 15,
    dice: '1d4',
    effect: 'damage',
  }),
  monster('mount-grumble', 'Mount Grumble', false, {
    name: 'Rockslide',
    words: 'It shrugs, and the ground goes out from under everyone.',
    reach: 'all',
    feet: 20,
    condition: { name: 'Prone', lasts: 'next-turn', rounds: 1 },
  }),
  monster('jukebrute', 'Jukebrute', true, {
    name: 'Earworm',
    words: 'It plays four bars that leave no room for thought.',
    reach: 'one',
    feet: 60,
    condition: { name: 'Confused', lasts: 'next-turn', rounds: 1 },
  }),
  monster('mothball', 'Mothball', false, {
    name: 'Cocoon',
    words: 'It spins itself a bandage from somebody’s best jumper.',
    reach: 'self',
    feet: 0,
    dice: '2d6',
    effect: 'heal',
  }),
];

const SQUAD = { least: 4, most: 8 };
const LEAST_MONSTER_DEFENSE = 16;

/** The total of so many d6. */
type D6s = (count: number) => number;

const average: D6s = (count) => Math.round(3.5 * count);

/** Scales an enemy to the team. `hp` is a function because each minion rolls its own. */
function generate(views: Views, { rank, shoots }: Template, d6s: D6s) {
  const { speedFeet, minionDefense, monsterHpPerRanger } = rulingsOf(views);
  const common = { rank, shoots, speed: speedFeet, damageDice: 1 };
  if (rank === 'minion') {
    return { hp: () => d6s(1), sheet: { ...common, toHit: 0, defense: minionDefense + d6s(1) } };
  }
  const levels = teamOf(views).map(({ level }) => level);
  const hitDice = (Math.round(sum(levels) / levels.length) || 1) + 1;
  const defense = Math.max(LEAST_MONSTER_DEFENSE, 2 * levels.length + 2);
  return {
    hp: () => d6s(hitDice) + monsterHpPerRanger * levels.length,
    sheet: { ...common, toHit: hitDice, defense },
  };
}

/** The list shows average dice. The real ones are rolled when an enemy is placed. */
export function foesFor(views: Views): Foe[] {
  const squadSize = clamp(teamOf(views).length + 1, SQUAD.least, SQUAD.most);
  return TEMPLATES.map((template) => {
    const { id, name, gimmick } = template;
    const { hp, sheet } = generate(views, template, average);
    const squad = template.rank === 'minion';
    const count = squad ? squadSize : 1;
    return {
      id,
      name,
      gimmick,
      art: `/art/enemies/${id}.svg`,
      group: squad ? 'Minions' : 'Monsters',
      numbers: [maxHpStat(hp()), ...enemyStatValues(sheet)],
      suggested: count,
      count,
      squad,
      size: squad ? 1 : 2,
    };
  });
}

/** A unique enemy has the list's average dice, so that they are the same each time they return. */
export function spawn({ tx, truth, roll }: Play, foe: Foe, actors: readonly ActorId[]): void {
  const template = sure(TEMPLATES.find(({ id }) => id === foe.id));
  const rolled: D6s = (length) => sum(Array.from({ length }, () => roll(6)));
  const { hp, sheet } = generate(truth, template, foe.member?.unique ? average : rolled);
  for (const id of actors) {
    const max = hp();
    tx.put(Health, { id, hp: max, max, disclosed: false });
    tx.put(Enemy, { id, art: foe.art, ...sheet });
  }
}
