import { createContext, use, useSyncExternalStore } from 'react';
import type { Presence, Seat, Status } from '#shared/client/index.ts';
import { sure } from '#shared/engine/kind.ts';

export const SeatContext = createContext<Seat | undefined>(undefined);

export const useSeat = (): Seat => sure(use(SeatContext));

export function usePresence(): Presence {
  const seat = useSeat();
  return useSyncExternalStore(
    (changed) => seat.on('presence', changed),
    () => seat.presence,
  );
}

export function useStatus(): Status {
  const seat = useSeat();
  return useSyncExternalStore(
    (changed) => seat.on('status', changed),
    () => seat.status,
  );
}

export function useOutage(): boolean {
  const seat = useSeat();
  return useSyncExternalStore(
    (changed) => seat.on('outage', changed),
    () => seat.outage,
  );
}
