import { useAll } from '#app/connection/use-views.ts';
import { Button } from '#app/ui/button.tsx';
import { listed } from '#shared/table/wording.ts';

export function ImportedTable({ onClose }: { onClose: () => void }) {
  const names = useAll('seat')
    .filter(({ role }) => role === 'player')
    .map(({ name }) => name);
  return (
    <>
      <p>
        Its links are new, so send them again from <b>Invite</b>.
      </p>
      {names.length > 0 && (
        <p>
          The players’ seats are vacant. Each takes theirs back, with their ranger, by joining with
          the same name: <b>{listed(names)}</b>.
        </p>
      )}
      <footer>
        <Button variant="primary" onClick={onClose}>
          Go to the table
        </Button>
      </footer>
    </>
  );
}
