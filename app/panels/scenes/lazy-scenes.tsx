import { onDemand } from '#app/ui/deferred.tsx';

export const ScenesTab = onDemand(async () => (await import('./scenes.tsx')).Scenes);
export const LazySceneNotices = onDemand(
  async () => (await import('./scene-notices.tsx')).SceneNotices,
);
