/** Rolls one fair die, giving 1 to `sides`. */
export type Roller = (sides: number) => number;

/** A die as it fell. */
export interface Die {
  readonly sides: number;
  readonly value: number;
  readonly colour?: string;
  /** Rerolled, or not among those kept. */
  readonly dropped?: true;
  readonly exploded?: true;
  /** One of the successes, in a roll that counts them. */
  readonly counted?: true;
  /** Its value is −1, 0 or 1. */
  readonly fudge?: true;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** "+2" or "−1", with a true minus sign. */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
