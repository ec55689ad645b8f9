import { z } from 'zod';
import { refuse } from '../../engine/result.ts';
import { Actor } from '../actors/actor.ts';
import { actorsField, command, GM } from '../command.ts';
import { fightOf } from '../fight/fight.ts';
import { botMoves } from './bot.ts';

export const botCommands = [
  command({
    type: 'bots.play',
    input: z.object({ actors: actorsField }),
    roles: GM,
    undo: 'the bots’ turn',
    run(play, { actors }) {
      const { rules, seen } = play;
      if (!rules.tactics) return refuse(`${rules.name} has no combat rules for bots to play by.`);
      if (!fightOf(seen)) return refuse('Bots play only in a fight.');
      const present = actors.filter((id) => seen.get(Actor, id));
      for (const move of botMoves(rules, seen, present)) play.include(move);
      return undefined;
    },
  }),
] as const;
