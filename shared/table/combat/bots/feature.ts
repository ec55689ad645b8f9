import { z } from 'zod';
import { refuse } from '../../../engine/result.ts';
import { Actor } from '../../core/actors/actor.ts';
import { actorsField, command, GM } from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import { tableOf } from '../../core/table/table.ts';
import { isStoryScene } from '../../map/scenes/story-scene.ts';
import { fightOf, turnKey } from '../fight/fight.ts';
import { botMoves } from './bot.ts';

export const botsFeature = {
  optional: 'bots',
  commands: [
    command({
      type: 'bots.play',
      input: z.object({
        actors: actorsField,
        /** The `turnKey` of the turn that the sender means to hand over. */
        turn: z.string().max(100).optional(),
      }),
      roles: GM,
      undo: 'the bots’ turn',
      run(play, { actors, turn }) {
        const { rules, seen } = play;
        if (!fightOf(seen)) return refuse('Bots play only in a fight.');
        if (isStoryScene(seen, tableOf(seen).stage))
          return refuse('Bots wait until the party is back on a map.');
        if (turn !== undefined && turn !== turnKey(seen))
          return refuse('That turn has already ended, so the bots did nothing.');
        const present = actors.filter((id) => seen.get(Actor, id));
        for (const move of botMoves(rules, seen, present)) play.include(move);
        return undefined;
      },
    }),
  ],
} as const satisfies Feature;
