import type { Kind, Views } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { type ActorId, knows } from '../../core/actors/actor.ts';
import { type SceneId, sceneVisibility } from './scene.ts';

/** Makes the scene with the same id a story scene: a backdrop and portraits replace its map. */
export interface StoryScene {
  readonly id: SceneId;
  /** The URL of a built-in backdrop. */
  readonly art: string;
  /** The name of an upload, which replaces `art`. */
  readonly image: string | null;
  /** The party, and anyone with a token here, is present unless listed. */
  readonly absent: readonly ActorId[];
}

export const StoryScene: Kind<'story-scene', StoryScene> = {
  name: 'story-scene',
  view: ({ id, art, image, absent }, viewer, world) =>
    sceneVisibility(world, viewer, id)
      ? { id, art, image, absent: absent.filter((actor) => knows(world, viewer, actor)) }
      : undefined,
};

export const isStoryScene = (views: Views, scene: SceneId): boolean =>
  views.get(StoryScene, scene) !== undefined;

export const NEEDS_MAP = refuse('A story scene has no map. Go to a scene with a map first.');

export const checkHasMap = (views: Views, scene: SceneId): Refusal | undefined =>
  isStoryScene(views, scene) ? NEEDS_MAP : undefined;
