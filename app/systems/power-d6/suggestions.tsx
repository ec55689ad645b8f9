import styles from '#app/panels/sheets/sheet-tab.module.css';
import { Button } from '#app/ui/button.tsx';

interface SuggestionsProps {
  amounts: Readonly<Record<string, number>>;
  onPick: (amount: number) => void;
}

/** Buttons that fill the field above with a number from the house rules. */
export function Suggestions({ amounts, onPick }: SuggestionsProps) {
  return (
    <div className={styles.row}>
      {Object.entries(amounts).map(([label, amount]) => (
        <Button key={label} size="small" onClick={() => onPick(amount)}>
          {label} {amount}
        </Button>
      ))}
    </div>
  );
}
