import { sure, type Views } from '../../../engine/kind.ts';
import type { ActorId } from '../../../table/actors/actor.ts';
import type { Foe } from '../../../table/foes/foe.ts';
import { Health } from '../../../table/health/health.ts';
import type { Play } from '../../../table/system.ts';
import { capitalised } from '../../../table/wording.ts';
import { SPEED_FEET } from '../rangers/ranger.ts';
import { Enemy, type Rank } from './enemy.ts';
import { partyOf, statsFor } from './scaling.ts';

interface Beast {
  readonly id: string;
  readonly name: string;
  readonly rank: Rank;
  readonly melee: string;
  readonly ranged: string | null;
}

const BESTIARY: readonly Beast[] = [
  { id: 'rivet', name: 'Rivet', rank: 'soldier', melee: 'Scrap club', ranged: null },
  { id: 'murk', name: 'Murk', rank: 'soldier', melee: 'Sludge fist', ranged: null },
  { id: 'static', name: 'Static', rank: 'soldier', melee: 'Aerial jab', ranged: 'Noise beam' },
  { id: 'duskblade', name: 'Duskblade', rank: 'elite', melee: 'Shadow sabre', ranged: null },
  {
    id: 'gridlock',
    name: 'Gridlock',
    rank: 'monster',
    melee: 'Signpost swing',
    ranged: 'Red light',
  },
];

const SQUAD_SIZE = 4;

export function foesFor(views: Views): Foe[] {
  const party = partyOf(views);
  return BESTIARY.map(({ id, name, rank }) => {
    const { hp, dodge, defense } = statsFor(rank, party);
    return {
      id,
      name,
      art: `/art/enemies/${id}.svg`,
      group: `${capitalised(rank)}s`,
      summary: `${hp} HP · Dodge ${dodge} · Defense ${defense}`,
      count: rank === 'soldier' ? SQUAD_SIZE : 1,
      squad: rank === 'soldier',
      size: rank === 'monster' || rank === 'giant' ? 2 : 1,
    };
  });
}

export function enlist({ tx, truth }: Play, foe: Foe, actors: readonly ActorId[]): void {
  const { rank, melee, ranged } = sure(BESTIARY.find(({ id }) => id === foe.id));
  const { hp, dodge, defense, hit, damage, turns } = statsFor(rank, partyOf(truth));
  const kit = { melee, ranged, hit, damage };
  for (const id of actors) {
    tx.put(Health, { id, hp, max: hp, disclosed: false });
    tx.put(Enemy, { id, rank, art: foe.art, dodge, defense, speed: SPEED_FEET, turns, kit });
  }
}
