import { z } from 'zod';
import { enterRanger } from '../actors/enter.ts';
import { checkFree } from '../actors/joining.ts';
import { narrate } from '../actors/narrate.ts';
import { command, SEATED } from '../command.ts';
import { Dossier } from '../dossiers/dossier.ts';
import { takeActor } from '../seats/seating.ts';
import { LONGEST_CHARACTER_FILE, TOO_LONG } from './character-file.ts';
import { readCharacter } from './read-file.ts';

export const characterCommands = [
  command({
    type: 'character.import',
    input: z.object({ text: z.string().max(LONGEST_CHARACTER_FILE, TOO_LONG) }),
    roles: SEATED,
    undo: 'importing a character',
    run(play, { text }) {
      const busy = checkFree(play);
      if (busy) return busy;
      const file = readCharacter(play.rules, text);
      if (!file.ok) return file;
      const { name, description, sheet, inventory, notes } = file.value;
      const actor = enterRanger(play, name, description);
      play.tx.update(Dossier, actor, { inventory, notes });
      const refusal = play.rules.sheets.restore(play, actor, sheet);
      if (refusal) return refusal;
      const news = `${name} joins the team, imported from a file.`;
      narrate(play, { type: 'character.imported', text: news, actor });
      return void takeActor(play, actor);
    },
  }),
] as const;
