import type { Entry, EntryId, Moment } from '../../engine/entry.ts';
import type { Kind } from '../../engine/kind.ts';
import type { Likeness } from '../story/story-scenes/people.ts';

export type HighlightType = Exclude<Moment, 'opening'> | 'knock-out' | 'turning-point' | 'starred';

/** A log entry, with its faces and its scene as they looked at the time. */
export interface Highlight {
  readonly id: EntryId;
  readonly at: number;
  readonly type: HighlightType;
  readonly text: string;
  /** Set when `text` is a person's own words. */
  readonly speaker: string | null;
  /** Whoever acted, and then their target. `seenAt` is a time at which the image was on show. */
  readonly faces: readonly (Likeness & { readonly seenAt: number; readonly down: boolean })[];
  /** Without a picture for an uploaded or fogged map. */
  readonly scene: {
    readonly name: string;
    readonly art: string | null;
    readonly image: string | null;
  } | null;
  /** The GM has trimmed it. Only the GM is sent these. */
  readonly cut?: true;
}

/** What the GM has decided about one log entry. */
export interface HighlightChoice {
  readonly id: EntryId;
  /** The entry's time. */
  readonly at: number;
  readonly starred: boolean;
  readonly cut: boolean;
}

export const MOST_CHOICES = 5000;

export const HighlightChoice: Kind<'highlight-choice', HighlightChoice> = {
  name: 'highlight-choice',
  view: ({ id, at, starred, cut }, { role }) =>
    role === 'gm' ? { id, at, starred, cut } : undefined,
  outsideUndo: true,
};

/** Highlights are played to everyone, so a private entry is never one. */
export const canBeStarred = ({ privacy, retracts, mark }: Entry): boolean =>
  !privacy && !retracts && !mark;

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

/** Starred lines come first, and the rest fill up to `usual`, with room for at least `leastUnstarred`. */
export const HIGHLIGHTS = { usual: 14, mostStarred: 20, leastUnstarred: 6, longestText: 240 };

const TITLE_MS = 3000;
const SHOWN_MS = { least: 4000, most: 10_000, perCharacter: 50 };

export const LONGEST_SCREENING_MS =
  TITLE_MS + (HIGHLIGHTS.mostStarred + HIGHLIGHTS.leastUnstarred) * SHOWN_MS.most;

const shownFor = ({ text }: Highlight): number =>
  Math.min(SHOWN_MS.most, Math.max(SHOWN_MS.least, text.length * SHOWN_MS.perCharacter));

/** When the title ends, and then each highlight, in milliseconds from the start. */
export function endsOf(highlights: readonly Highlight[]): number[] {
  let end = 0;
  return [TITLE_MS, ...highlights.map(shownFor)].map((ms) => (end += ms));
}
