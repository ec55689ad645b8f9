import { z } from 'zod';
import type { EntryLine } from '../engine/entry.ts';
import type { Views } from '../engine/kind.ts';
import { refuse } from '../engine/result.ts';
import { type ActorId, nameOf } from '../table/core/actors/actor.ts';
import { narrate } from '../table/core/actors/narrate.ts';
import { addCharacter, checkCanJoin } from '../table/core/characters/joining.ts';
import { descriptionField } from '../table/core/dossiers/feature.ts';
import { takeActor } from '../table/core/seats/seating.ts';
import { command, nameField, SEATED } from '../table/core/table/command.ts';
import type { Play } from '../table/core/table/system.ts';
import { COLOUR_NAMES } from './colours.ts';
import { type Looks, PORTRAITS, type Teammates, unusedFace } from './looks.ts';

/** What every game's builder asks for. */
export const identityFields = {
  name: nameField,
  colour: z.enum(COLOUR_NAMES),
  portrait: z.enum(PORTRAITS),
  description: descriptionField,
};

/** A new ranger, and the dice that made them. */
export interface NewRanger {
  readonly id: ActorId;
  readonly lines: readonly EntryLine[];
}

/** Announces a new ranger, and makes them the sender's own. */
export function announceRanger(
  play: Play,
  { id: actor, lines }: NewRanger,
  type: string,
): undefined {
  narrate(play, { type, text: `${nameOf(play.truth, actor)} joins the team.`, actor, lines });
  takeActor(play, actor);
}

/** Takes one of a game's ready-made rangers, by colour. */
export const recruitCommand = <Design extends Looks>(
  premades: readonly Design[],
  teamOf: (views: Views) => Teammates,
  createRanger: (play: Play, design: Design) => NewRanger,
) =>
  command({
    type: 'ranger.recruit',
    input: z.object({ colour: identityFields.colour }),
    roles: SEATED,
    undo: 'adding a ranger',
    run(play, { colour }) {
      const design = premades.find((premade) => premade.colour === colour);
      if (!design) return refuse(`There is no ready-made ${colour} ranger.`, 'colour');
      const team = teamOf(play.seen);
      const taken = team.some((ranger) => ranger.colour === colour);
      const hasTwin = team.some(({ portrait }) => portrait === design.portrait);
      const portrait = hasTwin ? unusedFace(team) : design.portrait;
      return (
        checkCanJoin(play) ??
        (taken
          ? refuse(`The team already has a ${colour} ranger.`, 'colour')
          : announceRanger(play, createRanger(play, { ...design, portrait }), 'ranger.joined'))
      );
    },
  });

/** Adds a ranger to the party, with their morpher. */
export const enterRanger = (play: Play, name: string, description: string): ActorId =>
  addCharacter(play, name, { description, inventory: ['Morpher'], notes: '' });
