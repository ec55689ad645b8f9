import { z } from 'zod';
import { refuse } from '../../engine/result.ts';
import { sameCell } from '../../grid/grid.ts';
import { actorField, actorsField, command, GM, waiveField } from '../command.ts';
import { isDown } from '../health/health.ts';
import { gridOf } from '../scenes/scene.ts';
import { approach } from '../tokens/approach.ts';
import { moveToken } from '../tokens/commands.ts';
import { NO_SUCH_TOKEN, Token } from '../tokens/token.ts';
import { volley } from './volley.ts';

export const squadCommands = [
  command({
    type: 'squad.charge',
    input: z.object({ tokens: actorsField, target: actorField }),
    roles: GM,
    undo: 'a squad’s move',
    run(play, { tokens: ids, target: id }) {
      const { seen, rules } = play;
      const target = seen.get(Token, id);
      if (!target) return NO_SUCH_TOKEN;
      const grid = gridOf(seen, target.scene);
      const squad = ids
        .flatMap((one) => seen.get(Token, one) ?? [])
        .filter(
          (one) => one.scene === target.scene && one.side !== target.side && !isDown(seen, one.id),
        )
        .sort((a, b) => grid.distance(a, target) - grid.distance(b, target));
      if (squad.length === 0) return refuse(`None of them can go after ${target.name}.`);
      for (const token of squad) {
        const to = approach(rules, seen, token, target, 'adjacent');
        if (!sameCell(to, token.cell)) moveToken(play, token.id, to);
      }
      return undefined;
    },
  }),

  command({
    type: 'squad.attack',
    input: z.object({ actors: actorsField, target: actorField.optional(), waive: waiveField }),
    roles: GM,
    undo: 'a squad’s attacks',
    run: (play, { actors, target, waive }) => volley(play, actors, target, waive),
  }),
] as const;
