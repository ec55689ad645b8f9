import { sure, type Views } from '../engine/kind.ts';
import { type ActorId, nameOf } from '../table/core/actors/actor.ts';
import { artworkId, WORN_PART } from '../table/core/portraits/artwork.ts';
import { PORTRAITS } from '../table/core/portraits/built-in-art.ts';
import type { Art, Figure } from '../table/core/table/system.ts';
import { capitalised } from '../table/core/table/wording.ts';
import {
  COLOUR_NAMES,
  type ColourName,
  emblemOf,
  FOE_COLOUR,
  helmetOf,
  RANGER_COLOURS,
} from './colours.ts';

export { PORTRAITS };

export interface Looks {
  readonly colour: ColourName;
  readonly portrait: string;
}

/** The fields that rangers have in every game. */
export type Teammates = readonly (Looks & { readonly id: ActorId })[];

/** Colours that are hard to tell apart on a small token. */
const LOOKALIKES: readonly (readonly ColourName[])[] = [
  ['yellow', 'gold', 'orange'],
  ['red', 'orange'],
  ['green', 'teal'],
  ['blue', 'purple'],
  ['white', 'silver'],
];

export function whyColourIsTaken(
  views: Views,
  team: readonly Pick<Teammates[number], 'id' | 'colour'>[],
  colour: ColourName,
): string | undefined {
  const twin = team.find((ranger) => ranger.colour === colour);
  return twin && `${nameOf(views, twin.id)} is already the ${capitalised(colour)} Ranger.`;
}

export function colourWarning(
  views: Views,
  team: Teammates,
  colour: ColourName,
): string | undefined {
  const taken = whyColourIsTaken(views, team, colour);
  if (taken) return taken;
  const alike = LOOKALIKES.filter((family) => family.includes(colour)).flat();
  const near = team.find((ranger) => alike.includes(ranger.colour));
  return near && `${capitalised(colour)} is close to ${nameOf(views, near.id)}’s ${near.colour}.`;
}

/** The first face that no teammate has, if any is left. */
export const unusedFace = (team: readonly Pick<Looks, 'portrait'>[]): string =>
  PORTRAITS.find((face) => team.every(({ portrait }) => portrait !== face)) ?? sure(PORTRAITS[0]);

/** Looks that stand out from the team's, if any are left. */
export const unusedLooks = (views: Views, team: Teammates): Looks => ({
  colour:
    COLOUR_NAMES.find((colour) => !colourWarning(views, team, colour)) ??
    COLOUR_NAMES.find((colour) => !whyColourIsTaken(views, team, colour)) ??
    'red',
  portrait: unusedFace(team),
});

export const helmetArt = ({ id, colour }: Pick<Teammates[number], 'id' | 'colour'>): Art => ({
  art: helmetOf(colour),
  artwork: artworkId(id, WORN_PART),
});

export const rangerFigure = ({
  id,
  colour,
  portrait,
  morphed,
}: Teammates[number] & { readonly morphed: boolean }): Figure => ({
  ...(morphed ? helmetArt({ id, colour }) : { art: portrait }),
  colour: RANGER_COLOURS[colour],
  emblem: emblemOf(colour),
  form: morphed ? 'Morphed' : 'Civilian',
  masked: morphed,
});

export const foeFigure = (art: string, rank: string): Figure => ({
  art,
  colour: FOE_COLOUR,
  emblem: null,
  form: capitalised(rank),
});
