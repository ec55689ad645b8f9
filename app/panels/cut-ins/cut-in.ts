import type { Entry } from '#shared/engine/entry.ts';
import type { Views } from '#shared/engine/kind.ts';

/** A big moment, as the whole screen shows it. */
export interface CutIn {
  /** A few words that lead up to the title. */
  readonly lead: string;
  readonly title: string;
  /** The URL of the picture at its centre. */
  readonly art: string;
  /** Smaller pictures of those who take part. */
  readonly cast: readonly string[];
  /** CSS colours, one stripe each. */
  readonly colours: readonly string[];
}

/** The cut-in that a new log entry deserves, if any. */
export type CutInOf = (views: Views, entry: Entry) => CutIn | undefined;
