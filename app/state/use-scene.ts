import { flushSync } from 'react-dom';
import { useViews } from '#app/connection/use-views.ts';
import type { Views } from '#shared/engine/kind.ts';
import { Scene, type SceneId, stageOf } from '#shared/table/map/scenes/scene.ts';
import { isStoryScene } from '#shared/table/map/scenes/story-scene.ts';
import { openScene, useUiState } from './ui-state.ts';

/** The scene on this browser's board. */
export function useScene(): Scene {
  const privateScene = useUiState((ui) => ui.privateScene);
  return useViews((views) => (privateScene && views.get(Scene, privateScene)) ?? stageOf(views));
}

/** Whether the scene that this browser shows is a story scene, which has no board. */
export function useIsStory(): boolean {
  const { id } = useScene();
  return useViews((views) => isStoryScene(views, id));
}

/** Shows a scene, in private unless it is the stage. `aim` can move the camera once it has framed the scene. */
export function goToScene(views: Views, scene: SceneId, aim?: () => void): void {
  flushSync(() => openScene(scene === stageOf(views).id ? null : scene));
  if (aim) requestAnimationFrame(aim);
}
