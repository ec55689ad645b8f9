import type { ReactNode } from 'react';
import { lazyPart } from '#app/ui/deferred.tsx';
import { useShowing } from './showing.ts';

const Replay = lazyPart(async () => (await import('./replay.tsx')).Replay);

/** The live table, or the replay that has taken its place. */
export function LiveOrPast({ children }: { children: ReactNode }) {
  const showing = useShowing((state) => state.showing);
  return showing ? <Replay key={showing.at} showing={showing} /> : children;
}
