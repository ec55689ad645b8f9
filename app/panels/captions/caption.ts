import { type Die, sum } from '#shared/dice/die.ts';
import type { Entry } from '#shared/engine/entry.ts';

interface Verdict {
  /** "Good roll, but a miss" */
  readonly text: string;
  /** From the roller's point of view. */
  readonly tone: 'good' | 'bad' | 'even';
}

export interface Caption {
  readonly text: string;
  readonly dice: readonly Die[];
  readonly verdict: Verdict | undefined;
}

const LUCK = ['Terrible roll', 'Poor roll', 'Average roll', 'Good roll', 'Great roll'] as const;
/** Luck thresholds, in standard deviations from the mean. On a d20 they fall at 2, 7, 14 and 19. */
const STEPS = [0.55, 1.4];

/** Summarises a log entry for a spectator, without the arithmetic. */
export function captionOf(entry: Entry): Caption {
  const { type, speaker, text, roll, lines = [] } = entry;
  const rolled = roll ? lines.flatMap((line) => (line.dice ? [line.dice] : [])) : [];
  // An attack's later dice are its damage; a test's are all one roll.
  const dice = entry.passed === undefined ? (rolled[0] ?? []) : rolled.flat();
  const verdict = roll && verdictOf(luckOf(dice, roll.total), resultOf(entry));
  if (!speaker) return { text, dice, verdict };
  if (roll) return { text: `${speaker} rolls ${text}: ${roll.total}.`, dice, verdict };
  return { text: `${speaker}${type === 'chat.emoted' ? '' : ':'} ${text}`, dice, verdict };
}

/** From −2 to 2. Undefined for dice pools, which count successes instead of adding faces. */
function luckOf(dice: readonly Die[], total: number): number | undefined {
  const kept = dice.filter(({ dropped, fudge, sides }) => !dropped && !fudge && sides > 1);
  if (kept.length === 0 || dice.some(({ counted }) => counted)) return undefined;
  const excess = sum(kept.map(({ value, sides }) => value - (sides + 1) / 2));
  // High faces with a total of zero mean a pool with no successes.
  if (total === 0 && excess >= 0) return undefined;
  const spread = Math.sqrt(sum(kept.map(({ sides }) => (sides ** 2 - 1) / 12)));
  return Math.sign(excess) * STEPS.filter((step) => Math.abs(excess) / spread >= step).length;
}

interface Result {
  readonly won: boolean;
  readonly words: string;
}

function resultOf({ passed, target, impacts = [] }: Entry): Result | undefined {
  if (passed !== undefined) return { won: passed, words: passed ? 'a success' : 'a failure' };
  const type = impacts.find(({ on }) => on === target)?.type;
  if (type === 'miss') return { won: false, words: 'a miss' };
  return type === 'damage' ? { won: true, words: 'a hit' } : undefined;
}

function verdictOf(luck: number | undefined, result: Result | undefined): Verdict | undefined {
  const level = luck ?? (result && (result.won ? 1 : -1));
  if (level === undefined) return undefined;
  const roll = LUCK[level + 2] ?? '';
  if (!result) return { text: roll, tone: level === 0 ? 'even' : level > 0 ? 'good' : 'bad' };
  const surprise = result.won ? level < 0 : level > 0;
  return {
    text: `${roll}${surprise ? ', but' : ':'} ${result.words}`,
    tone: result.won ? 'good' : 'bad',
  };
}
