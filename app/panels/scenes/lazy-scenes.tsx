import { onDemand } from '#app/ui/deferred.tsx';
import { LOADING } from '#app/ui/progress.tsx';

export const ScenesTab = onDemand(async () => (await import('./scenes.tsx')).Scenes, LOADING);
export const LazySceneNotices = onDemand(
  async () => (await import('./scene-notices.tsx')).SceneNotices,
);
