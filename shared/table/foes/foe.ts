export const MOST_IN_A_SQUAD = 100;

/** An entry in a game's bestiary, as the GM's list shows it. */
export interface Foe {
  readonly id: string;
  readonly name: string;
  readonly art: string;
  /** The heading that it is listed under: "Soldiers". */
  readonly group: string;
  /** Its numbers, in a line. */
  readonly summary: string;
  /** How many come at once. */
  readonly count: number;
  /** Whether those placed together share a turn. */
  readonly squad: boolean;
  readonly size: number;
}
