import { z } from 'zod';
import { coordinateField, GM, sceneField } from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import { sceneCommand } from '../scenes/command.ts';
import { sceneContents } from '../scenes/contents.ts';
import { editWalls, regridWalls } from './editing.ts';
import { WALL_TYPES, Walls, wallsIn } from './wall.ts';

export const MOST_WALLS_AT_ONCE = 2000;

const ends = [coordinateField, coordinateField, coordinateField, coordinateField] as const;
export const wallField = z.tuple([...ends, z.enum(WALL_TYPES)]).readonly();

export const wallsFeature = {
  kinds: [Walls],
  commands: [
    sceneCommand({
      type: 'walls.edit',
      input: z.object({
        scene: sceneField,
        remove: z.array(wallField).max(MOST_WALLS_AT_ONCE).default([]),
        add: z.array(wallField).max(MOST_WALLS_AT_ONCE).default([]),
      }),
      roles: GM,
      undo: 'a change to the walls',
      run: (play, { scene, remove, add }) => editWalls(play, scene, remove, add),
    }),
  ],
  ...sceneContents(wallsIn),
  regridScene: regridWalls,
} as const satisfies Feature;
