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

/** Starred lines come first, and the rest fill up to `usual`, with room for at least `leastUnstarred`. */
export const HIGHLIGHTS = { usual: 14, mostStarred: 20, leastUnstarred: 6, longestText: 240 };
