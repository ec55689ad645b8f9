import { lazy, Suspense } from 'react';

const Tab = lazy(async () => ({ default: (await import('./scenes.tsx')).Scenes }));
const Notices = lazy(async () => ({ default: (await import('./scene-notices.tsx')).SceneNotices }));

export const ScenesTab = () => (
  <Suspense>
    <Tab />
  </Suspense>
);

export const LazySceneNotices = () => (
  <Suspense>
    <Notices />
  </Suspense>
);
