import { lazy, Suspense } from 'react';

export const WatchScreen = lazy(async () => ({
  default: (await import('./watch-screen.tsx')).WatchScreen,
}));

const Controls = lazy(async () => ({
  default: (await import('./show-controls.tsx')).ShowControls,
}));
const Extras = lazy(async () => ({ default: (await import('./ambience.tsx')).Ambience }));

export const LazyShowControls = () => (
  <Suspense>
    <Controls />
  </Suspense>
);

export const LazyAmbience = () => (
  <Suspense>
    <Extras />
  </Suspense>
);
