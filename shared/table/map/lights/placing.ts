import { firstRefusal, type Refusal, refuse } from '../../../engine/result.ts';
import { clamp } from '../../../geometry/box.ts';
import { rounded } from '../../../geometry/segment.ts';
import type { Grid, Point } from '../../../grid/grid.ts';
import { isOffMap } from '../../../grid/grid.ts';
import type { Play } from '../../core/table/system.ts';
import { gridOf, type SceneId } from '../scenes/scene.ts';
import { Light, lightsIn, MOST_LIGHTS } from './light.ts';
import { changedSource, type LightSource, presetSource } from './source.ts';

/** What is left out comes from the preset, or is a plain white light. */
export type NewLight = Partial<LightSource> & { readonly at: Point; readonly hidden?: boolean };

export const ontoMap = ({ width, height }: Grid, { x, y }: Point): Point => ({
  x: rounded(clamp(x, 0, width)),
  y: rounded(clamp(y, 0, height)),
});

/** Stores a light that is new or has moved. */
export function putLight({ tx, truth }: Play, light: Light): Refusal | undefined {
  const { id, scene, at } = light;
  const grid = gridOf(truth, scene);
  if (isOffMap(grid, at)) return refuse('That is off the map.', 'at');
  if (tx.get(Light, id)?.scene !== scene && tx.find(lightsIn, scene).length >= MOST_LIGHTS)
    return refuse(`A scene holds at most ${MOST_LIGHTS.toLocaleString('en')} lights.`);
  return void tx.put(Light, { ...light, at: ontoMap(grid, at) });
}

/** Adds lights to a scene, until one is off the map or over the limit. */
export const addLights = (play: Play, scene: SceneId, lights: readonly NewLight[]) =>
  firstRefusal(lights, ({ at, hidden = false, ...changes }) => {
    const source = changedSource(presetSource(changes.preset ?? null), changes);
    return putLight(play, { id: play.newId(), scene, at, hidden, ...source });
  });
