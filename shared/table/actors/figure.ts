import type { Figure } from '../system.ts';
import { capitalised } from '../wording.ts';
import { type ColourName, emblemOf, FOE_COLOUR, helmetOf, RANGER_COLOURS } from './colours.ts';

interface Looks {
  readonly colour: ColourName;
  readonly portrait: string;
  readonly morphed: boolean;
}

export const rangerFigure = ({ colour, portrait, morphed }: Looks): Figure => ({
  art: morphed ? helmetOf(colour) : portrait,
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
