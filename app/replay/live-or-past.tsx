import { lazy, type ReactNode } from 'react';
import { useShowing } from './showing.ts';

const Replay = lazy(async () => ({ default: (await import('./replay.tsx')).Replay }));

/** The live table, or the replay that has taken its place. */
export function LiveOrPast({ children }: { children: ReactNode }) {
  const showing = useShowing((state) => state.showing);
  return showing ? <Replay key={showing.at} showing={showing} /> : children;
}
