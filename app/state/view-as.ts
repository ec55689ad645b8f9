import { create } from 'zustand';
import { toast } from '#app/ui/toast.tsx';
import { connect, type Seat } from '#shared/client/index.ts';
import { select } from './ui-state.ts';

interface ViewAs {
  /** A second, read-only connection. */
  readonly seat: Seat;
  /** The GM's own connection, which stays open. */
  readonly gm: Seat;
  readonly as: string;
  readonly name: string;
}

/** Whom the GM is viewing the table as, if anyone. */
export const useViewAs = create<{ readonly viewAs: ViewAs | null }>(() => ({ viewAs: null }));

export const useIsViewingAs = (): boolean => useViewAs(({ viewAs }) => viewAs !== null);

function setViewAs(viewAs: ViewAs | null): void {
  const previous = useViewAs.getState().viewAs;
  select([]);
  useViewAs.setState({ viewAs });
  previous?.seat.close();
}

export const stopViewingAs = () => setViewAs(null);

export function viewAs(gm: Seat, as: string, name: string): void {
  // The key is what identifies a co-GM, and also the owner after the GM link is replaced.
  connect(gm.link, { as, key: gm.key }).then(
    (seat) => {
      seat.on('status', (_status, error) => error && stopViewingAs());
      setViewAs({ seat, gm, as, name });
    },
    (error: Error) => toast(error.message, { tone: 'warning' }),
  );
}
