import { z } from 'zod';
import { sum } from '../../dice/die.ts';
import { asId } from '../../engine/id.ts';
import { checkHarm } from '../combat/hazards/feature.ts';
import { Seat } from '../core/seats/seat.ts';
import { pointField } from '../core/table/command.ts';
import { boundedCell, storedPicture, storedScene, storedZone } from '../import-limits.ts';
import { Drawing, drawingsIn } from '../map/drawings/drawing.ts';
import { storedDrawing } from '../map/drawings/feature.ts';
import { storedLight } from '../map/lights/feature.ts';
import { Light, lightsIn, MOST_LIGHTS } from '../map/lights/light.ts';
import { storedProp } from '../map/props/feature.ts';
import { MOST_PROPS, Prop, propsIn } from '../map/props/prop.ts';
import { sightField } from '../map/scenes/command.ts';
import { Picture } from '../map/scenes/picture.ts';
import { chunkId, MOST_SCENES, Scene, TIMES, WEATHERS } from '../map/scenes/scene.ts';
import { MOST_WALLS, TOO_MANY_WALLS } from '../map/walls/editing.ts';
import { wallField } from '../map/walls/feature.ts';
import { Walls, wallsIn } from '../map/walls/wall.ts';
import { MOST_ZONES, Zone, zonesIn } from '../map/zones/zone.ts';
import { labelField, type Portable, portable, portableAs } from './portable.ts';

/** More than the largest map has. */
const MOST_CHUNKS = 1000;
const MOST_WATERS = 100;
/** Several GMs may each have drawn their share. */
const MOST_GM_DRAWINGS = 1000;

/** A scene and what the GM has prepared on it. Explored ground and players' drawings stay behind. */
export const MAP_KINDS: readonly Portable[] = [
  portable({
    kind: Scene,
    limit: { most: MOST_SCENES, of: 'scenes' },
    schema: (to) =>
      storedScene.extend({
        id: to.id(Scene),
        name: labelField,
        time: z.enum(TIMES).exactOptional(),
        weather: z.enum(WEATHERS).exactOptional(),
        sightFeet: sightField.exactOptional(),
        water: z
          .array(z.object({ from: boundedCell, to: boundedCell }))
          .max(MOST_WATERS)
          .exactOptional(),
      }),
  }),

  portableAs({
    kind: Picture,
    schema: (to) =>
      storedPicture.extend({
        id: to.id(Scene),
        asset: to.map,
        origin: z.object({ x: z.number(), y: z.number() }),
      }),
    add: (play, picture) => void play.tx.put(Picture, { ...picture, edition: play.newId() }),
  }),

  portable({
    kind: Walls,
    index: wallsIn,
    limit: { most: MOST_CHUNKS, of: 'chunks of walls in a scene' },
    schema: (to) =>
      boundedCell
        .extend({ scene: to.id(Scene), walls: z.array(wallField).max(MOST_WALLS) })
        .transform((chunk) => ({ id: chunkId(chunk.scene, chunk), ...chunk })),
    add({ tx }, chunk) {
      tx.put(Walls, chunk);
      const listed = sum(tx.find(wallsIn, chunk.scene).map(({ walls }) => walls.length));
      return listed > MOST_WALLS ? TOO_MANY_WALLS : undefined;
    },
  }),

  portable({
    kind: Prop,
    index: propsIn,
    limit: { most: MOST_PROPS, of: 'props in a scene' },
    schema: (to) =>
      storedProp
        .extend({
          id: to.id(Prop),
          scene: to.id(Scene),
          name: labelField,
          image: to.image.nullable(),
          hidden: z.boolean(),
          locked: z.boolean(),
          blocksMovement: z.boolean(),
          blocksSight: z.boolean(),
        })
        .refine(({ builtIn, image }) => !builtIn !== !image, 'A prop has one picture.')
        .transform(({ points, ...prop }) => ({
          ...prop,
          points: points && { hp: points.max, max: points.max },
          explored: false,
        })),
  }),

  portable({
    kind: Light,
    index: lightsIn,
    limit: { most: MOST_LIGHTS, of: 'lights in a scene' },
    schema: (to) =>
      storedLight.extend({ id: to.id(Light), scene: to.id(Scene), hidden: z.boolean() }),
  }),

  portable({
    kind: Zone,
    index: zonesIn,
    limit: { most: MOST_ZONES, of: 'zones in a scene' },
    schema: (to) =>
      storedZone.extend({
        id: to.id(Zone),
        scene: to.id(Scene),
        name: labelField,
        points: storedZone.shape.points.pipe(z.array(pointField)),
        hidden: z.boolean(),
        locked: z.boolean(),
      }),
    add: (play, zone) => checkHarm(play, zone) ?? void play.tx.put(Zone, zone),
  }),

  portableAs({
    kind: Drawing,
    index: drawingsIn,
    limit: { most: MOST_GM_DRAWINGS, of: 'drawings in a scene' },
    exported: ({ tx }, drawing) =>
      (drawing.byGm ?? tx.get(Seat, drawing.by)?.role === 'gm') ? drawing : undefined,
    schema: (to) => storedDrawing.extend({ id: to.id(Drawing), scene: to.id(Scene) }),
    add({ tx }, drawing) {
      // A table that the server has just made has no seats yet.
      const by = tx.all(Seat).find(({ role }) => role === 'gm')?.id ?? asId<'seat'>('gm');
      return void tx.put(Drawing, { ...drawing, by, byGm: true });
    },
  }),
];
