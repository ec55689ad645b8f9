import { MAPS } from '../../table/scenes/maps.ts';
import type { System } from '../../table/system.ts';
import { abilityCommands } from './abilities/commands.ts';
import { settleFields } from './abilities/force-field.ts';
import { Reaction, settleReactions } from './abilities/reaction.ts';
import { settleConfusion } from './combat/conditions.ts';
import { stageDemo } from './demo.ts';
import { enlist } from './enemies/bestiary.ts';
import { Enemy } from './enemies/enemy.ts';
import { DEFAULT_RULINGS, HouseRules } from './house-rules.ts';
import { Ranger } from './rangers/ranger.ts';
import { osrRules } from './rulebook.ts';
import { tactics } from './tactics.ts';

/** Genius Loci's old-school ranger RPG, with our rulings on its gaps. */
export const osr = {
  ...osrRules,
  kinds: [HouseRules, Ranger, Enemy, Reaction],
  commands: [...abilityCommands],
  firstMap: MAPS.quarry,
  enlist,
  tactics,

  setUp(play, { demo }) {
    play.tx.put(HouseRules, { id: 'house-rules', rulings: DEFAULT_RULINGS });
    if (demo) stageDemo(play);
  },

  settle(play) {
    settleConfusion(play);
    settleFields(play);
    settleReactions(play);
  },
} satisfies System;
