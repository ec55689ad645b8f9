import { usePresence, useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { type Face, faceOf } from '#app/panels/actors/face.ts';
import { useRules } from '#app/state/system-ui.ts';
import { ownActor, Seat, type SeatView } from '#shared/table/core/seats/seat.ts';

export interface Person {
  readonly seat: SeatView;
  readonly connected: boolean;
  readonly plays: Face | undefined;
}

/** Everyone with a seat. Those connected come first, with the GM at their head. */
export function usePeople(): Person[] {
  const rules = useRules();
  const { seats: connected } = usePresence();
  const seated = useViews((views) =>
    views.all(Seat).map((seat) => {
      const actor = ownActor(views, { role: seat.role, seat: seat.id });
      return { seat, plays: actor && faceOf(rules, views, actor) };
    }),
  );
  return seated
    .map((person) => ({ ...person, connected: connected.includes(person.seat.id) }))
    .sort((a, b) => rank(a) - rank(b) || a.seat.name.localeCompare(b.seat.name));
}

const rank = ({ connected, seat }: Person) => (connected ? 0 : 2) + (seat.role === 'gm' ? 0 : 1);

/** Whether this is the GM who has the GM link, and not a co-GM. */
export function useIsOwner(): boolean {
  const { seat } = useSeat().viewer;
  return useViews((views) => seat !== null && views.get(Seat, seat)?.owner === true);
}
