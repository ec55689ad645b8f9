import { useViews } from '#app/connection/use-views.ts';
import { Scene, stageOf } from '#shared/table/map/scenes/scene.ts';
import { isStoryScene } from '#shared/table/map/scenes/story-scene.ts';
import { useUiState } from './ui-state.ts';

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
