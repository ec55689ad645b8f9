import { useCallback, useEffect, useRef, useState } from 'react';
import { hostHeaders } from '#app/connection/host.ts';
import { askRoute, type Routes } from '#app/panels/table-menu/call-route.ts';
import { toast } from '#app/ui/toast.tsx';

export const HOST_ROUTES: Routes = {
  fetch: (path, init) => fetch(`/api/host${path}`, { ...init, headers: hostHeaders() }),
};

/** A table's own routes, called with its GM link. */
export const routesOf = (table: string): Routes => ({
  async fetch(path, init) {
    const link = await HOST_ROUTES.fetch(`/tables/${table}/link`);
    if (!link.ok) return link;
    const { secret }: { secret: string } = await link.json();
    const headers = { Authorization: `Bearer ${secret}` };
    return fetch(`/api/tables/${table}${path}`, { ...init, headers });
  },
});

export interface Loaded<T> {
  /** The last answer, which stays while a newer one loads. */
  readonly value?: T;
  readonly error?: string;
}

/** Reads one of the host's routes, and again whenever the host comes back to the page. */
export function useHostRoute<T extends object>(path: string): [Loaded<T>, reload: () => void] {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const latest = useRef(0);
  const reload = useCallback(() => {
    const request = ++latest.current;
    void askRoute<T>(HOST_ROUTES, path).then((answer) => {
      if (request !== latest.current) return;
      setLoaded((last) =>
        typeof answer === 'string' ? { ...last, error: answer } : { value: answer },
      );
    });
  }, [path]);

  useEffect(() => {
    const reloadIfShown = () => document.hidden || reload();
    reload();
    document.addEventListener('visibilitychange', reloadIfShown);
    return () => document.removeEventListener('visibilitychange', reloadIfShown);
  }, [reload]);
  return [loaded, reload];
}

/** `run` calls one of the host's routes. If that fails, it says why and returns undefined. */
export function useHostAction() {
  const [busy, setBusy] = useState(false);
  async function run<T extends object>(method: string, path: string, body?: object) {
    setBusy(true);
    const answer = await askRoute<T>(HOST_ROUTES, path, { method, body: JSON.stringify(body) });
    setBusy(false);
    if (typeof answer !== 'string') return answer;
    toast(answer, { tone: 'danger' });
    return undefined;
  }
  return { busy, run };
}
