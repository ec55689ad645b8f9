import type { Index, Kind } from '../../../engine/kind.ts';
import { viewsOf } from '../../../engine/projection.ts';
import { ANY } from '../../../engine/viewer.ts';
import type { Point } from '../../../grid/grid.ts';
import type { SceneId } from '../../map/scenes/scene.ts';
import { visibilityIn } from '../../map/vision/visibility.ts';
import { Handout, type HandoutId } from './handout.ts';

/** A page's place on a map. It has the page's id. */
export interface HandoutPin {
  readonly id: HandoutId;
  readonly scene: SceneId;
  /** In cell widths. */
  readonly at: Point;
}

export const HandoutPin: Kind<'handout-pin', HandoutPin> = {
  name: 'handout-pin',
  view({ id, scene, at }, viewer, world) {
    const isVisible =
      viewsOf(world, viewer).get(Handout, id) &&
      visibilityIn(viewsOf(world, ANY.gm), viewer, scene)?.ground([at, at]);
    return isVisible ? { id, scene, at } : undefined;
  },
  personal: true,
};

export const pinsIn: Index<HandoutPin> = { kind: HandoutPin, keys: ({ scene }) => [scene] };
