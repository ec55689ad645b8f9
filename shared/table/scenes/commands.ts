import { z } from 'zod';
import { refuse } from '../../engine/result.ts';
import { command, GM, sceneField } from '../command.ts';
import { MAP_IDS } from './maps.ts';
import { NO_SUCH_SCENE, Scene } from './scene.ts';
import { addScene, bringParty } from './staging.ts';

const MOST_SCENES = 100;

export const sceneCommands = [
  command({
    type: 'scene.add',
    input: z.object({ map: z.enum(MAP_IDS) }),
    roles: GM,
    undo: 'adding a scene',
    run(play, { map }) {
      if (play.tx.all(Scene).length >= MOST_SCENES)
        return refuse(`A table holds at most ${MOST_SCENES} scenes. Go to one that it has.`);
      return void addScene(play, map);
    },
  }),

  command({
    type: 'scene.stage',
    input: z.object({ scene: sceneField }),
    roles: GM,
    undo: 'the change of scene',
    run(play, { scene }) {
      if (!play.seen.get(Scene, scene)) return NO_SUCH_SCENE;
      return void bringParty(play, scene);
    },
  }),
] as const;
