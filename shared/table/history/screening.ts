import type { Kind } from '../../engine/kind.ts';
import { clamp } from '../../geometry/box.ts';
import { HIGHLIGHTS, type Highlight } from './highlight.ts';

/** The GM's latest playing of highlights for everyone. Each screen asks for its own. */
export interface Screening {
  readonly id: 'screening';
  /** A time in the episode. */
  readonly episode: number;
  readonly startedAt: number;
}

export const Screening: Kind<'screening', Screening> = {
  name: 'screening',
  view: ({ id, episode, startedAt }) => ({ id, episode, startedAt }),
  outsideUndo: true,
};

const TITLE_MS = 3000;
const SHOWN_MS = { least: 4000, most: 10_000, perCharacter: 50 };

export const LONGEST_SCREENING_MS =
  TITLE_MS + (HIGHLIGHTS.mostStarred + HIGHLIGHTS.leastUnstarred) * SHOWN_MS.most;

const shownFor = ({ text }: Highlight): number =>
  clamp(text.length * SHOWN_MS.perCharacter, SHOWN_MS.least, SHOWN_MS.most);

/** When the title ends, and then each highlight, in milliseconds from the start. */
export function endsOf(highlights: readonly Highlight[]): number[] {
  let end = 0;
  return [TITLE_MS, ...highlights.map(shownFor)].map((ms) => (end += ms));
}
