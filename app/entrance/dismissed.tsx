import { useEffect } from 'react';
import { Button } from '#app/ui/button.tsx';
import type { JoinError } from '#shared/client/index.ts';
import { DeadEnd } from './gate.tsx';
import { forgetTable } from './passes.ts';
import { REBUFF_TITLES } from './turned-away.tsx';

/** What stands in for a table once the server has closed the seat. */
export function Dismissed({ table, cause }: { table: string; cause: JoinError }) {
  const deleted = cause.code === 'deleted';
  useEffect(() => {
    if (deleted) forgetTable(table);
  }, [deleted, table]);

  return (
    <DeadEnd title={deleted ? REBUFF_TITLES.deleted : 'The server closed your seat'}>
      <p role="alert">{cause.message}</p>
      {deleted ? (
        <p>If the story goes on at another table, your GM will send a new link.</p>
      ) : (
        <Button variant="primary" size="large" onClick={() => location.reload()}>
          Try again
        </Button>
      )}
    </DeadEnd>
  );
}
