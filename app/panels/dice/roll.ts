import type { Die } from '#shared/dice/die.ts';
import type { Entry, EntryLine } from '#shared/engine/entry.ts';

export const MOST_TUMBLED = 12;

/** The dice of one log entry, as they are shown over the table. */
export interface Roll {
  readonly entry: Entry;
  readonly dice: readonly Die[];
  /** How many more there were. */
  readonly more: number;
}

const diceIn = (lines: readonly EntryLine[] = []): Die[] =>
  lines.flatMap(({ dice = [], details }) => [...dice, ...diceIn(details)]);

/** The last roll among new entries. A redo rolls nothing. */
export function lastRollIn(entries: readonly Entry[]): Roll | undefined {
  const entry = entries.findLast(({ repeats, lines }) => !repeats && diceIn(lines).length > 0);
  if (!entry) return undefined;
  const all = diceIn(entry.lines);
  // Dice that count are shown before any that were dropped, and all stay in their order.
  const kept = all.filter(({ dropped }) => !dropped);
  const shown = new Set([...new Set([...kept, ...all])].slice(0, MOST_TUMBLED));
  return { entry, dice: all.filter((die) => shown.has(die)), more: all.length - shown.size };
}

/** The value on a face of a die's solid. Face 0 has the result, and the others count on from it. */
export function valueOnFace({ value, sides, fudge }: Die, face: number): number {
  return fudge ? ((value + 1 + face) % 3) - 1 : ((value - 1 + face) % sides) + 1;
}
