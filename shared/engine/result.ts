/** Why a command changed nothing, worded for a player. */
export interface Refusal {
  readonly ok: false;
  readonly reason: string;
  /** The input at fault, as a dotted path. */
  readonly field?: string;
  /** Only a rule stands in the way, so the GM may send it again with `waive: true`. */
  readonly waivable?: true;
}

export type Result = { readonly ok: true } | Refusal;

export const OK: Result = { ok: true };

export const isRefusal = (outcome: object): outcome is Refusal => 'reason' in outcome;

export function refuse(reason: string, field?: string): Refusal {
  return field === undefined ? { ok: false, reason } : { ok: false, reason, field };
}

/** A refusal by a rule of the game, which binds players and only warns the GM. */
export function ruleAgainst(reason: string): Refusal {
  return { ok: false, reason, waivable: true };
}

/** Runs `step` on each item in turn, until one is refused. */
export function firstRefusal<Item>(
  items: Iterable<Item>,
  step: (item: Item) => Refusal | undefined,
): Refusal | undefined {
  for (const item of items) {
    const refusal = step(item);
    if (refusal) return refusal;
  }
  return undefined;
}
