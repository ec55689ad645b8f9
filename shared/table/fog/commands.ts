import { z } from 'zod';
import { command, GM, pointField, sceneField } from '../command.ts';
import { FOGS, NO_SUCH_SCENE, Scene } from '../scenes/scene.ts';
import { paint } from './painting.ts';

export const fogCommands = [
  command({
    type: 'fog.set',
    input: z.object({ scene: sceneField, fog: z.enum(FOGS) }),
    roles: GM,
    undo: 'a change of fog',
    run: ({ tx }, { scene, fog }) =>
      tx.get(Scene, scene) ? void tx.update(Scene, scene, { fog }) : NO_SUCH_SCENE,
  }),

  command({
    type: 'fog.paint',
    input: z.object({
      scene: sceneField,
      shapes: z.array(z.array(pointField).min(3).max(64)).min(1).max(400),
      revealed: z.boolean(),
    }),
    roles: GM,
    undo: 'painting the fog',
    run(play, { scene, shapes, revealed }) {
      if (!play.tx.get(Scene, scene)) return NO_SUCH_SCENE;
      const outlines = shapes.map((points) => points.flatMap(({ x, y }) => [x, y]));
      return void paint(play, scene, outlines, revealed);
    },
  }),
] as const;
