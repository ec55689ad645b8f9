import { z } from 'zod';
import { refuse } from '../../../engine/result.ts';
import { COLOUR_NAMES } from '../../../table/actors/colours.ts';
import { narrate } from '../../../table/actors/narrate.ts';
import { command, SEATED } from '../../../table/command.ts';
import { ownActor } from '../../../table/seats/seat.ts';
import { takeActor } from '../../../table/seats/seating.ts';
import { partyOf } from '../enemies/scaling.ts';
import { PREMADES } from './premades.ts';
import { Ranger } from './ranger.ts';
import { recruit } from './recruit.ts';

export const rangerCommands = [
  command({
    type: 'ranger.recruit',
    input: z.object({ colour: z.enum(COLOUR_NAMES) }),
    roles: SEATED,
    undo: 'adding a ranger',
    run(play, { colour }) {
      const { seen, viewer } = play;
      const design = PREMADES.find((premade) => premade.colour === colour);
      if (!design) return refuse(`There is no ready-made ${colour} ranger.`, 'colour');
      if (ownActor(seen, viewer)) return refuse('You already have a ranger.');
      if (seen.all(Ranger).some((ranger) => ranger.colour === colour)) {
        return refuse(`The team already has a ${colour} ranger.`, 'colour');
      }
      const actor = recruit(play, design, partyOf(seen).level);
      narrate(play, { type: 'ranger.joined', text: `${design.name} joins the team.`, actor });
      return void takeActor(play, actor);
    },
  }),
] as const;
