import { useEffect } from 'react';
import type { Seat } from '#shared/client/index.ts';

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
