import { type ReactNode, useState } from 'react';
import { Button } from './button.tsx';

export const PAGE_ROWS = 50;

interface PagedListProps<Row> {
  rows: readonly Row[];
  className?: string;
  /** Gives a row's list item, with its key. */
  children: (row: Row) => ReactNode;
}

/** Lists the first `PAGE_ROWS` rows, and as many more at each press. */
export function PagedList<Row>({ rows, className, children }: PagedListProps<Row>) {
  const [most, setMost] = useState(PAGE_ROWS);
  return (
    <ul className={className}>
      {rows.slice(0, most).map((row) => children(row))}
      {rows.length > most && (
        <li>
          <Button repeatable size="small" variant="quiet" onClick={() => setMost(most + PAGE_ROWS)}>
            List more ({rows.length - most} left)
          </Button>
        </li>
      )}
    </ul>
  );
}
