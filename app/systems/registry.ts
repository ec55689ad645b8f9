import type { SystemUi } from '#app/state/system-ui.ts';
import { loadWithRetry } from '#app/ui/deferred.tsx';
import { sure } from '#shared/engine/kind.ts';

const LOADERS: Readonly<Record<string, () => Promise<SystemUi>>> = {
  'power-d6': async () => (await import('./power-d6/index.tsx')).powerD6Ui,
  osr: async () => (await import('./osr/index.tsx')).osrUi,
  'high-point': async () => (await import('./high-point/index.tsx')).highPointUi,
  'free-play': async () => (await import('./free-play/index.tsx')).freePlayUi,
};

/** A table downloads its own game and no other. */
export const loadSystemUi = (id: string): Promise<SystemUi> => loadWithRetry(sure(LOADERS[id]));
