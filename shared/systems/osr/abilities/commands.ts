import { z } from 'zod';
import { refuse } from '../../../engine/result.ts';
import { amend } from '../../../table/blows/amend.ts';
import { actorField, command, SEATED } from '../../../table/command.ts';
import { checkControl } from '../../../table/permission.ts';
import { Ranger } from '../rangers/ranger.ts';
import { REACTIONS, Reaction, reactionId } from './reaction.ts';
import { announce } from './uses.ts';

const TOO_LATE = refuse('That moment has passed. Ask the GM to amend the hit.');

export const abilityCommands = [
  command({
    type: 'ability.react',
    input: z.object({
      actor: actorField,
      ability: z.enum(REACTIONS),
      use: z.boolean().default(true),
    }),
    roles: SEATED,
    undo: 'an answer to a hit',
    run(play, { actor, ability: type, use }) {
      const { tx } = play;
      const refusal = checkControl(play, actor);
      if (refusal) return refusal;
      const reaction = tx.get(Reaction, reactionId(actor, type));
      const ranger = tx.get(Ranger, actor);
      const ability = ranger?.abilities.find((one) => one.type === type);
      if (!reaction || !ranger || !ability) return TOO_LATE;
      tx.remove(Reaction, reaction.id);
      if (!use) return undefined;

      const { damage, blow } = reaction;
      const amended = type === 'hardened-skin' ? 0 : damage + ranger.abilityScore;
      const text = amended
        ? `${damage} + ${ranger.abilityScore} ability score = ${amended} damage.`
        : `It stops all ${damage} damage.`;
      announce(play, { ranger, ability }, { lines: [{ text }] });
      return amend(play, blow, undefined, amended, 'Instead,') && TOO_LATE;
    },
  }),
] as const;
