import { useEffect, useRef, useState } from 'react';
import { useSeat, useStatus } from '#app/connection/seat-context.ts';
import type { Seat } from '#shared/client/index.ts';

const search = (seat: Seat, query: string) => seat.ask('page-search', { query });
type Found = Awaited<ReturnType<typeof search>>;

const OFFLINE: Found = { ok: false, reason: 'Search needs the connection, which is down.' };

/**
 * Asks the server which pages have some words. One question is out at a time, so fast typing skips
 * some, and the last answer stays until the next one comes.
 */
export function usePageSearch(typed: string): (Found & { query?: string }) | undefined {
  const seat = useSeat();
  const online = useStatus() === 'online';
  const query = typed.trim();
  const [found, setFound] = useState<Found & { query: string }>();
  const asking = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = online && query !== '';
    asking.current = asking.current.then(async () => {
      if (wanted) setFound({ ...(await search(seat, query)), query });
    });
    return () => {
      wanted = false;
    };
  }, [seat, query, online]);
  return online ? found : OFFLINE;
}
