import { createContext, use, useEffect, useState, useSyncExternalStore } from 'react';
import type { Seat } from '#shared/client/index.ts';
import { sure } from '#shared/engine/kind.ts';

export const SeatContext = createContext<Seat | undefined>(undefined);

export const useSeat = (): Seat => sure(use(SeatContext));

/** A field of the seat, which an event of the same name keeps current. */
function useSeatField<Name extends 'presence' | 'status' | 'outage' | 'totals'>(
  name: Name,
): Seat[Name] {
  const seat = useSeat();
  return useSyncExternalStore(
    (changed) => seat.on(name, changed),
    () => seat[name],
  );
}

export const usePresence = () => useSeatField('presence');
export const useStatus = () => useSeatField('status');
export const useOutage = () => useSeatField('outage');
export const useTotals = () => useSeatField('totals');

/** How much of a large message has arrived, from 0 to 1, while one is on its way. */
export function useReceiveProgress(): number | undefined {
  const seat = useSeat();
  const [share, setShare] = useState<number>();
  useEffect(() => seat.on('progress', setShare), [seat]);
  return share;
}

/** A device that slept or changed network may hold a dead connection that still looks open. */
export function useWake(seat: Seat | undefined): void {
  useEffect(() => {
    const stop = new AbortController();
    const wake = () => document.visibilityState === 'visible' && seat?.wake();
    document.addEventListener('visibilitychange', wake, { signal: stop.signal });
    window.addEventListener('online', wake, { signal: stop.signal });
    return () => stop.abort();
  }, [seat]);
}
