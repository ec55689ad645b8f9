/** The limits that keep any roll quick. */
export const LIMITS = {
  characters: 300,
  dice: 1000,
  sides: 1_000_000,
  number: 1_000_000,
  depth: 10,
  total: 1e12,
} as const;

/** A stretch of the typed text. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Mistake extends Span {
  readonly mistake: string;
}

export const isMistake = (outcome: object): outcome is Mistake => 'mistake' in outcome;

/** The faces from `least` to `most`. Every comparison comes down to one of these. */
export interface Faces {
  readonly least: number;
  readonly most: number;
}

export const includes = ({ least, most }: Faces, face: number): boolean =>
  face >= least && face <= most;

export interface Repeat extends Faces {
  readonly once: boolean;
}

export interface Cut {
  readonly keep: boolean;
  readonly highest: boolean;
  readonly count: number;
}

/** Modifiers apply in this order, however they were written. */
export interface Dice extends Span {
  readonly type: 'dice';
  readonly count: number;
  readonly sides: number | 'F';
  readonly rerolls: readonly Repeat[];
  readonly explosions: readonly Repeat[];
  readonly cuts: readonly Cut[];
  readonly successes: Faces | null;
}

export type Operator = '+' | '-' | '*' | '/';

export type Term =
  | Dice
  | (Span & { readonly type: 'number'; readonly value: number; readonly name: string | null })
  | (Span & { readonly type: 'group' | 'negative'; readonly inner: Term })
  | (Span & { readonly type: Operator; readonly left: Term; readonly right: Term });

export interface Formula {
  readonly term: Term;
  /** Tidied, and without its label. */
  readonly text: string;
  readonly label: string | null;
  /** What it was taken to mean, in words. */
  readonly reading: string;
}

export const facesOf = (sides: Dice['sides']): Faces =>
  sides === 'F' ? { least: -1, most: 1 } : { least: 1, most: sides };

export const spelt = (limit: number): string => limit.toLocaleString('en');
