import { z } from 'zod';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { COLOUR_NAMES } from '../../../table/actors/colours.ts';
import { narrate } from '../../../table/actors/narrate.ts';
import { command, lineField, nameField, SEATED } from '../../../table/command.ts';
import { descriptionField } from '../../../table/dossiers/commands.ts';
import { ownActor } from '../../../table/seats/seat.ts';
import { takeActor } from '../../../table/seats/seating.ts';
import type { Play } from '../../../table/system.ts';
import { partyOf } from '../enemies/scaling.ts';
import { rulingsOf } from '../house-rules.ts';
import { campaignOf } from './campaign.ts';
import { type Design, faultIn, PORTRAITS } from './design.ts';
import { PREMADES } from './premades.ts';
import { Ranger, ZORD_BODIES } from './ranger.ts';
import { rollUp } from './recruit.ts';

const picksField = z.array(lineField(80)).max(40).readonly();

export const rangerCommands = [
  command({
    type: 'ranger.recruit',
    input: z.object({ colour: z.enum(COLOUR_NAMES) }),
    roles: SEATED,
    undo: 'adding a ranger',
    run(play, { colour }) {
      const design = PREMADES.find((premade) => premade.colour === colour);
      if (!design) return refuse(`There is no ready-made ${colour} ranger.`, 'colour');
      const taken = play.seen.all(Ranger).some((ranger) => ranger.colour === colour);
      return (
        checkFree(play) ??
        (taken
          ? refuse(`The team already has a ${colour} ranger.`, 'colour')
          : join(play, design, 'ranger.joined'))
      );
    },
  }),

  command({
    type: 'ranger.build',
    input: z.object({
      name: nameField,
      colour: z.enum(COLOUR_NAMES),
      portrait: z.enum(PORTRAITS),
      description: descriptionField,
      strong: picksField,
      weak: picksField,
      weapon: z.object({ name: nameField, reach: z.enum(['melee', 'ranged']) }),
      zord: z.object({ name: nameField, body: z.enum(ZORD_BODIES), traits: picksField }),
    }),
    roles: SEATED,
    undo: 'adding a ranger',
    run: (play, design) =>
      checkFree(play) ??
      faultIn(design, rulingsOf(play.seen)) ??
      join(play, design, 'ranger.built'),
  }),
] as const;

const checkFree = ({ seen, viewer }: Play): Refusal | undefined =>
  ownActor(seen, viewer) && refuse('You already have a ranger.');

function join(play: Play, design: Design, type: string): undefined {
  const level = Math.max(partyOf(play.seen).level, campaignOf(play.seen).startingLevel);
  const { id: actor, lines } = rollUp(play, design, level);
  narrate(play, { type, text: `${design.name} joins the team.`, actor, lines });
  takeActor(play, actor);
}
