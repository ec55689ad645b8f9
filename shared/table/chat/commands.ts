import { z } from 'zod';
import { isMistake, readFormula, rollFormula } from '../../dice/formula/index.ts';
import { refuse } from '../../engine/result.ts';
import { EVERYONE } from '../../engine/viewer.ts';
import { command, lineField, SEATED } from '../command.ts';
import { ownActor, Seat } from '../seats/seat.ts';

export const chatCommands = [
  command({
    type: 'chat.say',
    input: z.object({ text: lineField(2000) }),
    roles: SEATED,
    undo: false,
    run(play, { text }) {
      const { seen, viewer } = play;
      const speaker = (viewer.seat && seen.get(Seat, viewer.seat)?.name) ?? 'GM';
      const actor = ownActor(seen, viewer);
      const colour = actor && play.rules.figure(seen, actor).colour;
      if (!text.startsWith('/'))
        return void play.post(EVERYONE, { type: 'chat.said', speaker, text, colour });

      const formula = /^\/(?:roll|r)(?![a-ce-z]) ?(.*)$/i.exec(text)?.[1];
      if (formula === undefined) return refuse('To roll dice, type /r 2d6+1.', 'text');
      const read = readFormula(formula);
      const rolled = isMistake(read) ? read : rollFormula(read, play.roll);
      if ('mistake' in rolled) return refuse(rolled.mistake, 'text');
      return void play.post(EVERYONE, {
        type: 'dice.rolled',
        speaker,
        text: formula,
        colour,
        roll: { total: rolled.total },
        lines: [{ dice: rolled.dice, text: rolled.working }],
      });
    },
  }),
] as const;
