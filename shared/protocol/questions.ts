import type { Entry } from '../engine/entry.ts';
import type { Refusal } from '../engine/result.ts';
import type { RowsByKind } from '../engine/rows.ts';

/** What a seat can ask for, by type. */
export interface Questions {
  /** For the GM: the story's records, to run a forecast on. */
  story: { input: object; answer: RowsByKind };
  /** A page of the log as this seat saw it, oldest first, up to and including the time `until`. */
  log: { input: { until: number }; answer: { entries: readonly Entry[]; more: boolean } };
}

export type Reply<Answer> = { readonly ok: true; readonly answer: Answer } | Refusal;
