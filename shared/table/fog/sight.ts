import { type Kind, sure, type Views } from '../../engine/kind.ts';
import type { Outline } from '../../geometry/field-of-view.ts';
import type { Footprint } from '../../grid/grid.ts';
import type { ActorId } from '../actors/actor.ts';
import { gridOf, isStage, Scene, type SceneId, stageChanged } from '../scenes/scene.ts';
import { Token } from '../tokens/token.ts';
import { obstaclesTo } from '../walls/wall.ts';
import { isRevealed } from './explored.ts';

/** How far anyone sees, in cells. */
export const SIGHT_CELLS = 30;

/** What one of the party sees now, in a scene whose fog follows their sight. */
export interface Sight {
  readonly id: ActorId;
  readonly scene: SceneId;
  readonly outline: Outline;
}

export const Sight: Kind<'sight', Sight> = {
  name: 'sight',
  view: ({ id, scene, outline }, { role }, world) =>
    role === 'gm' || isStage(world, scene) ? { id, scene, outline } : undefined,
  stirredBy: (tx) => (stageChanged(tx) ? tx.all(Sight).map(({ id }) => id) : []),
};

/** Makes the test of whether players could see something that stood on some ground in a scene. */
export function lookout(views: Views, id: SceneId): (ground: Footprint) => boolean {
  const scene = sure(views.get(Scene, id));
  if (scene.fog === 'none') return () => true;
  const grid = gridOf(views, id);
  const pointsOf = (ground: Footprint) =>
    grid.cellsOf(ground).map((cell) => grid.centreOf({ cell, size: 1 }));
  if (scene.fog === 'painted')
    return (ground) => pointsOf(ground).some((at) => isRevealed(views, scene, at));

  const obstacles = obstaclesTo('eyes', views, id);
  const eyes = views
    .all(Sight)
    .filter((sight) => sight.scene === id)
    .flatMap((sight) => views.get(Token, sight.id) ?? [])
    .map(grid.centreOf);
  return (ground) =>
    pointsOf(ground).some((at) =>
      eyes.some(
        (eye) =>
          (at.x - eye.x) ** 2 + (at.y - eye.y) ** 2 <= SIGHT_CELLS ** 2 &&
          obstacles.isClear(eye, at),
      ),
    );
}
