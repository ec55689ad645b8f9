import { sure, type Views } from '../../../engine/kind.ts';
import type { Gimmick } from '../../../table/combat/actions/gimmick.ts';
import type { Foe } from '../../../table/combat/bestiary/bestiary.ts';
import type { Condition } from '../../../table/combat/conditions/condition.ts';
import { maxHpStat } from '../../../table/combat/editing/editable-stat.ts';
import { Health } from '../../../table/combat/health/health.ts';
import type { ActorId } from '../../../table/core/actors/actor.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { capitalised } from '../../../table/core/table/wording.ts';
import type { ConditionName } from '../conditions.ts';
import { SPEED_FEET } from '../rangers/ranger.ts';
import { Enemy, type Rank } from './enemy.ts';
import { GIANT_FEET, type Party, partyOf, statsFor } from './scaling.ts';
import { enemyStatValues } from './stats.ts';

export interface Template {
  /** Also the name of its picture. */
  readonly id: string;
  readonly name: string;
  readonly rank: Rank;
  readonly melee: string;
  readonly ranged: string | null;
  /** `d6` is how many dice it rolls. The party's level is added to them. */
  readonly gimmick: Omit<Gimmick, 'dice'> & { readonly d6: number };
}

const briefly = (name: ConditionName): Condition => ({ name, lasts: 'next-turn', rounds: 1 });
const forRounds = (rounds: number, name: ConditionName): Condition => ({
  name,
  lasts: 'rounds',
  rounds,
});

const atOne = (feet: number) => ({ reach: 'one', feet }) as const;
const atAll = (feet: number) => ({ reach: 'all', feet }) as const;
const ITSELF = { reach: 'self', feet: 0 } as const;

const harms = (d6: number, condition: Condition | null = null) =>
  ({ effect: 'damage', d6, condition }) as const;
const heals = (d6: number, condition: Condition | null = null) =>
  ({ effect: 'heal', d6, condition }) as const;
const leaves = (condition: Condition) => ({ effect: 'none', d6: 0, condition }) as const;

const TEMPLATES: readonly Template[] = [
  {
    id: 'rivet',
    name: 'Rivet',
    rank: 'soldier',
    melee: 'Scrap club',
    ranged: null,
    gimmick: {
      name: 'Spare Parts',
      words: 'It bolts on a bin lid, a hubcap and somebody’s bicycle.',
      ...ITSELF,
      ...heals(1, briefly('Shielded')),
    },
  },
  {
    id: 'murk',
    name: 'Murk',
    rank: 'soldier',
    melee: 'Sludge fist',
    ranged: null,
    gimmick: {
      name: 'Bog Hug',
      words: 'It melts into a puddle and will not let go of those boots.',
      ...atOne(10),
      ...leaves(briefly('Stuck')),
    },
  },
  {
    id: 'static',
    name: 'Static',
    rank: 'soldier',
    melee: 'Aerial jab',
    ranged: 'Noise beam',
    gimmick: {
      name: 'Ad Break',
      words: 'Its screen plays a jingle that nobody can ignore.',
      ...atOne(60),
      ...leaves(briefly('Dazed')),
    },
  },
  {
    id: 'rivet-captain',
    name: 'Rivet Captain',
    rank: 'elite',
    melee: 'Girder maul',
    ranged: null,
    gimmick: {
      name: 'Scrap Magnet',
      words: 'Its horns hum, and every buckle and zip pulls the wrong way.',
      ...atAll(20),
      ...leaves(briefly('Slowed')),
    },
  },
  {
    id: 'duskblade',
    name: 'Duskblade',
    rank: 'elite',
    melee: 'Shadow sabre',
    ranged: null,
    gimmick: {
      name: 'Shadow Pin',
      words: 'One thrust nails a shadow to the ground, and its owner with it.',
      ...atOne(30),
      ...harms(1, briefly('Stuck')),
    },
  },
  {
    id: 'hexcaster',
    name: 'Hexcaster',
    rank: 'elite',
    melee: 'Cable whip',
    ranged: 'Glitch bolt',
    gimmick: {
      name: 'Forced Update',
      words: 'The suit restarts at the worst possible moment.',
      ...atOne(60),
      ...harms(1, forRounds(2, 'Exposed')),
    },
  },
  {
    id: 'gridlock',
    name: 'Gridlock',
    rank: 'monster',
    melee: 'Signpost swing',
    ranged: 'Red light',
    gimmick: {
      name: 'Rush Hour',
      words: 'Every light turns red, and nobody is going anywhere.',
      ...atAll(30),
      ...leaves(briefly('Stuck')),
    },
  },
  {
    id: 'baron-brine',
    name: 'Baron Brine',
    rank: 'monster',
    melee: 'Admiral’s claw',
    ranged: 'Barnacle cannon',
    gimmick: {
      name: 'High Tide',
      words: 'He orders the sea to attend, and it does.',
      ...atAll(20),
      ...harms(1, briefly('Slowed')),
    },
  },
  {
    id: 'mothball',
    name: 'Mothball',
    rank: 'monster',
    melee: 'Fur-coat flurry',
    ranged: 'Dust puff',
    gimmick: {
      name: 'Wardrobe Raid',
      words: 'It eats a hole in the suit and asks for seconds.',
      ...atOne(10),
      ...harms(2, forRounds(2, 'Exposed')),
    },
  },
  {
    id: 'jukebrute',
    name: 'Jukebrute',
    rank: 'monster',
    melee: 'Knuckle beat',
    ranged: 'Razor record',
    gimmick: {
      name: 'Floor Filler',
      words: 'It drops a tune so catchy that everyone has to dance.',
      ...atAll(30),
      ...harms(1, briefly('Dazed')),
    },
  },
  {
    id: 'mount-grumble',
    name: 'Mount Grumble',
    rank: 'giant',
    melee: 'Landslide fist',
    ranged: 'Lava bomb',
    gimmick: {
      name: 'Blow Its Top',
      words: 'It has been holding this in for ten thousand years.',
      ...atAll(120),
      ...harms(8, briefly('Slowed')),
    },
  },
  {
    id: 'skyscrapper',
    name: 'Skyscrapper',
    rank: 'giant',
    melee: 'Wrecking ball',
    ranged: 'Girder javelin',
    gimmick: {
      name: 'Renovation',
      words: 'It tears down a car park and wears it.',
      ...ITSELF,
      ...heals(6, briefly('Empowered')),
    },
  },
];

const SQUAD_SIZE = 4;
const SOLDIERS_PER_RANGER = 1.6;
const SOLDIERS_PER_ELITE = 3;

function suggestedFor(rank: Rank, { size }: Party): number {
  const soldiers = Math.round(SOLDIERS_PER_RANGER * size);
  if (rank === 'soldier') return soldiers;
  return rank === 'elite' ? Math.max(1, Math.floor(soldiers / SOLDIERS_PER_ELITE)) : 1;
}

function sheetOf({ rank, melee, ranged }: Template, party: Party) {
  const { hp, dodge, defense, turns, ...rolls } = statsFor(rank, party);
  const kit = { melee, ranged, ...rolls };
  return {
    hp,
    sheet: { rank, dodge, defense, speed: rank === 'giant' ? GIANT_FEET : SPEED_FEET, turns, kit },
  };
}

export function foesFor(views: Views): Foe[] {
  const party = partyOf(views);
  return TEMPLATES.map((template) => {
    const { id, name, rank } = template;
    const { hp, sheet } = sheetOf(template, party);
    const { d6, ...gimmick } = template.gimmick;
    return {
      id,
      name,
      art: `/art/enemies/${id}.svg`,
      group: `${capitalised(rank)}s`,
      numbers: [maxHpStat(hp), ...enemyStatValues(sheet)],
      gimmick: { ...gimmick, dice: d6 > 0 ? `${d6}d6+${party.level}` : '' },
      suggested: suggestedFor(rank, party),
      count: rank === 'soldier' ? SQUAD_SIZE : 1,
      squad: rank === 'soldier',
      size: rank === 'monster' || rank === 'giant' ? 2 : 1,
    };
  });
}

export function spawn({ tx, truth }: Play, foe: Foe, actors: readonly ActorId[]): void {
  const template = sure(TEMPLATES.find(({ id }) => id === foe.id));
  const unarmed = foe.member?.base === null && { melee: 'Bare hands' };
  const { hp, sheet } = sheetOf({ ...template, ...unarmed }, partyOf(truth));
  for (const id of actors) {
    tx.put(Health, { id, hp, max: hp, disclosed: false });
    tx.put(Enemy, { id, art: foe.art, ...sheet });
  }
}
