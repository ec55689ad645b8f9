import { z } from 'zod';
import type { EntryLine } from '../engine/entry.ts';
import type { Kind, Row, Views } from '../engine/kind.ts';
import { type Refusal, refuse } from '../engine/result.ts';
import { fightOf } from '../table/combat/fight/fight.ts';
import type { ActorId } from '../table/core/actors/actor.ts';
import { nameOf } from '../table/core/actors/actor.ts';
import { narrateSheet } from '../table/core/actors/narrate.ts';
import { setArtwork } from '../table/core/portraits/artwork.ts';
import { senderName } from '../table/core/seats/seat.ts';
import {
  actorField,
  command,
  imageField,
  SEATED,
  waiveField,
} from '../table/core/table/command.ts';
import type { Play } from '../table/core/table/system.ts';
import { capitalised } from '../table/core/table/wording.ts';
import type { ColourName } from './colours.ts';
import { type Looks, whyColourIsTaken } from './looks.ts';
import { withRanger } from './permission.ts';
import { identityFields } from './recruiting.ts';

/** What every game's `ranger.change` takes. A field that is left out stays as it is. */
export const changeFields = {
  actor: actorField,
  colour: identityFields.colour.optional(),
  portrait: identityFields.portrait.optional(),
  waive: waiveField,
};

type Wearer = { readonly id: ActorId; readonly colour: ColourName };

/** Refuses a new colour that a teammate wears. */
export function checkColour(
  views: Views,
  team: readonly Wearer[],
  before: Wearer,
  colour: ColourName,
): Refusal | undefined {
  const taken = colour !== before.colour && whyColourIsTaken(views, team, colour);
  return taken ? refuse(taken, 'colour') : undefined;
}

/** Names and looks can change at any time, but what a ranger can do waits for the fight's end. */
export const whyNotInFight = (views: Views, what: string): string | undefined =>
  fightOf(views) && `${what} cannot change during a fight.`;

/** A line for the log for each part of a sheet that reads differently now. `parts` is by label. */
export const changesOf = <Sheet>(
  before: Sheet,
  after: Sheet,
  parts: Readonly<Record<string, (sheet: Sheet) => string>>,
): EntryLine[] =>
  Object.entries(parts).flatMap(([label, describe]) => {
    const [was, is] = [describe(before), describe(after)];
    return was === is ? [] : { text: `${label}: ${was} → ${is}.` };
  });

export const changesOfLooks = (before: Looks, after: Looks): EntryLine[] => [
  ...changesOf(before, after, { Colour: ({ colour }) => capitalised(colour) }),
  ...(before.portrait === after.portrait ? [] : [{ text: 'A new portrait.' }]),
];

export function announceChange(play: Play, actor: ActorId, lines: readonly EntryLine[]): undefined {
  if (lines.length === 0) return;
  const text = `${senderName(play)} changes ${nameOf(play.truth, actor)}’s sheet.`;
  narrateSheet(play, { type: 'ranger.changed', text, actor, lines });
}

/** Sets a ranger's own art for one of a game's `parts`. A null image goes back to the built-in art. */
export const artworkCommand = <Stored extends Row & { id: ActorId }, const Part extends string>(
  kind: Kind<string, Stored, Row>,
  parts: readonly [Part, ...Part[]],
) =>
  command({
    type: 'ranger.set-art',
    input: z.object({ actor: actorField, part: z.enum(parts), image: imageField.nullable() }),
    roles: SEATED,
    undo: false,
    run: (play, { actor, part, image }) =>
      withRanger(play, kind, actor, () => setArtwork(play.tx, actor, part, image)),
  });
