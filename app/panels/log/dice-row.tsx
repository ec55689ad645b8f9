import { Die } from '#app/ui/die.tsx';
import type { Die as Fallen } from '#shared/dice/die.ts';
import styles from './log.module.css';

const MOST_DRAWN = 40;

export function DiceRow({ dice, colour }: { dice: readonly Fallen[]; colour: string | undefined }) {
  return (
    <span className={styles.dice}>
      {[...dice.slice(0, MOST_DRAWN).entries()].map(([place, die]) => (
        <Die key={place} {...die} colour={die.colour ?? colour} size={22} />
      ))}
      {dice.length > MOST_DRAWN && `and ${dice.length - MOST_DRAWN} more`}
    </span>
  );
}
