import type { Refusal } from '../engine/result.ts';
import type { RowsByKind } from '../engine/rows.ts';

/** What a seat can ask for, by type. */
export interface Questions {
  /** For the GM: the story's records, to run a forecast on. */
  story: { input: object; answer: RowsByKind };
}

export type Reply<Answer> = { readonly ok: true; readonly answer: Answer } | Refusal;
