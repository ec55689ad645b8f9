import type { Entry, Mark } from '../engine/entry.ts';
import type { Frame } from '../engine/frame.ts';
import type { Refusal } from '../engine/result.ts';
import type { RowsByKind } from '../engine/rows.ts';
import type { Highlight } from '../table/history/highlight.ts';
import type { LastStep } from '../table/history/undo.ts';
import type { PageChanges, PagesFound, PageText } from '../table/story/handouts/reading.ts';

/** What a seat can ask for, by type. */
export interface Questions {
  /** The server's time, in milliseconds since 1970. */
  clock: { input: object; answer: number };
  /** For the GM: the story's records, to run a forecast on. */
  story: { input: object; answer: RowsByKind };
  /** For the GM: the step that `history.undo` would take back. */
  'last-step': { input: object; answer: LastStep | null };
  /** A page of the log as this seat saw it, oldest first, up to and including the time `until`. */
  log: { input: { until: number }; answer: { entries: readonly Entry[]; more: boolean } };
  /** The named moments that this seat may know of, oldest first, and the table's first moment. */
  timeline: { input: object; answer: { founded: number; marks: readonly Mark[] } };
  /** All that this seat could see at a time: for a spectator behind the title card, nothing. */
  moment: { input: { at: number }; answer: Frame };
  /** The next frames that this seat was sent, or would have been, after one time and up to another. */
  replay: {
    input: { after: number; until: number };
    answer: { beats: readonly Beat[]; more: boolean };
  };
  /** The highlights of the episode that a time falls in. The GM gets the players', or those of `as`. */
  recap: {
    input: { at: number; as?: 'player' | 'spectator' | undefined };
    answer: { highlights: readonly Highlight[] };
  };
  /** A page of the journal as this seat may read it. */
  page: { input: { handout: string }; answer: PageText };
  /** What has changed in a page since a revision, or its whole text if that is too long ago. */
  'page-changes': { input: { handout: string; since: number }; answer: PageChanges | PageText };
  /** The best of the pages in which this seat can read every word, and how many there are. */
  'page-search': { input: { query: string }; answer: PagesFound };
}

export interface Beat {
  readonly at: number;
  readonly frame: Frame;
  /** The frame replaces every view, as when a paused broadcast resumes. */
  readonly fresh?: true;
}

export type Reply<Answer> = { readonly ok: true; readonly answer: Answer } | Refusal;
