import { lazyPart, onDemand } from '#app/ui/deferred.tsx';

export const WatchScreen = lazyPart(async () => (await import('./watch-screen.tsx')).WatchScreen);

export const LazyShowControls = onDemand(
  async () => (await import('./show-controls.tsx')).ShowControls,
);
export const LazyAmbience = onDemand(async () => (await import('./ambience.tsx')).Ambience);
export const LazyCaptions = onDemand(async () => (await import('./captions.tsx')).Captions);
