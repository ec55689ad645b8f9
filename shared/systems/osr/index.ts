import { MAPS } from '../../table/scenes/maps.ts';
import type { System } from '../../table/system.ts';
import { enlist } from './enemies/bestiary.ts';
import { Enemy } from './enemies/enemy.ts';
import { DEFAULT_RULINGS, HouseRules } from './house-rules.ts';
import { Ranger } from './rangers/ranger.ts';
import { osrRules } from './rulebook.ts';

/** Genius Loci's old-school ranger RPG, with our rulings on its gaps. */
export const osr = {
  ...osrRules,
  kinds: [HouseRules, Ranger, Enemy],
  commands: [],
  firstMap: MAPS.quarry,
  enlist,

  setUp(play) {
    play.tx.put(HouseRules, { id: 'house-rules', rulings: DEFAULT_RULINGS });
  },

  settle() {},
} satisfies System;
