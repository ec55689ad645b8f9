import { z } from 'zod';
import { sum } from '../../../dice/die.ts';
import { sure } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { cachedSizeOf, MEGABYTE } from '../../../engine/size.ts';
import {
  command,
  GM,
  idField,
  lineField,
  MOST_AT_ONCE,
  pointField,
  SEATED,
  sceneField,
} from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import type { ObjectRules } from '../objects/object.ts';
import { sceneCommand } from '../scenes/command.ts';
import { sceneContents } from '../scenes/contents.ts';
import type { GridChange } from '../scenes/regrid.ts';
import { gridOf, type SceneId, startsHidden } from '../scenes/scene.ts';
import {
  DRAWING_COLOURS,
  Drawing,
  drawingsIn,
  drawingType,
  LONGEST_TEXT,
  MOST_POINTS,
  mayChange,
  TEXT_SIZES,
} from './drawing.ts';
import { DRAWN_SHAPES, moved } from './shapes.ts';

/** The limit for each seat in each scene. A shared count would tell players of the GM's hidden drawings. */
export const MOST_DRAWINGS = 200;
/** The limit for all players in a scene, since everyone who joins is sent their drawings. */
export const PLAYERS_DRAWING_MEGABYTES = 4;
/** How many cells beyond the map's edge a drawing may stray. */
const MARGIN = 60;

const GONE = refuse('That drawing has already gone.', 'drawing');

/** Counts only what every player can see, so that a refusal tells no secret. */
const playersHaveFilled = (drawings: readonly Drawing[]): boolean =>
  sum(drawings.filter(({ byGm, hidden }) => !byGm && !hidden).map(cachedSizeOf)) >=
  PLAYERS_DRAWING_MEGABYTES * MEGABYTE;

/** Stores a new, changed or copied drawing, if it is within the limits. */
function putDrawing({ seen, tx, viewer }: Play, drawing: Omit<Drawing, 'by'>): Refusal | undefined {
  const { id, scene, shape, text, points } = drawing;
  if (shape === 'text' && !text) return refuse('Type the words first.', 'text');
  const { width, height } = gridOf(seen, scene);
  if (points.some(({ x, y }) => Math.max(-x, -y, x - width, y - height) > MARGIN))
    return refuse('That is too far off the map. Draw closer to it.', 'points');
  const stored = tx.get(Drawing, id);
  const by = stored?.by ?? sure(viewer.seat ?? undefined);
  const byGm = viewer.role === 'gm';
  const others = tx.find(drawingsIn, scene).filter((one) => one.id !== id);
  // Those that this command has just added are not in `seen` yet.
  const isKnown = (one: Drawing) => seen.get(Drawing, one.id) || !tx.before.get(Drawing, one.id);
  const arrives = stored?.scene !== scene;
  if (arrives && others.filter((one) => one.by === by && isKnown(one)).length >= MOST_DRAWINGS)
    return refuse(`You have ${MOST_DRAWINGS} drawings on this map. Erase some first.`);
  if (!byGm && playersHaveFilled(others))
    return refuse('This map is full of drawings. Erase some, or ask the GM to clear them.');
  return void tx.put(Drawing, { ...drawing, by, byGm });
}

const pointsField = z.array(pointField).min(1).max(MOST_POINTS);
const colourField = z.enum(DRAWING_COLOURS);
const optionalFields = {
  text: lineField(LONGEST_TEXT).optional(),
  size: z.number().min(TEXT_SIZES.least).max(TEXT_SIZES.most).optional(),
  rotation: z.number().min(-360).max(360).optional(),
};

/** What an imported drawing must be like. */
export const storedDrawing = z.object({
  shape: z.enum(DRAWN_SHAPES),
  points: pointsField,
  colour: colourField,
  text: z.string().max(LONGEST_TEXT),
  size: optionalFields.size.unwrap().exactOptional(),
  rotation: optionalFields.rotation.unwrap().exactOptional(),
  hidden: z.boolean().default(false),
});

const drawingCommands = [
  sceneCommand({
    type: 'drawing.add',
    input: z.object({
      scene: sceneField,
      shape: z.enum(DRAWN_SHAPES),
      points: pointsField,
      colour: colourField.default('yellow'),
      hidden: z.boolean().optional(),
      ...optionalFields,
    }),
    roles: SEATED,
    undo: 'a drawing',
    stepType: 'annotation',
    run(play, { text = '', hidden, ...drawn }) {
      if (hidden && play.viewer.role !== 'gm')
        return refuse('Only the GM can hide a drawing.', 'hidden');
      return putDrawing(play, {
        ...drawn,
        id: play.newId<'drawing'>(),
        text,
        hidden: startsHidden(play.tx, drawn.scene, hidden),
      });
    },
  }),

  command({
    type: 'drawing.edit',
    input: z.object({
      drawing: idField<'drawing'>(),
      points: pointsField.optional(),
      colour: colourField.optional(),
      ...optionalFields,
    }),
    roles: SEATED,
    undo: 'a change to a drawing',
    stepType: 'annotation',
    run(play, { drawing: id, ...change }) {
      const drawing = play.seen.get(Drawing, id);
      if (!drawing) return GONE;
      if (!mayChange(play.viewer, drawing)) return refuse('You can change only your own drawings.');
      const { points = drawing.points, colour = drawing.colour, text = drawing.text } = change;
      const { size = drawing.size, rotation = drawing.rotation } = change;
      return putDrawing(play, { ...drawing, points, colour, text, size, rotation });
    },
  }),

  command({
    type: 'drawing.erase',
    input: z.object({ drawing: z.array(idField<'drawing'>()).min(1).max(MOST_AT_ONCE) }),
    roles: SEATED,
    undo: 'erasing',
    stepType: 'annotation',
    run({ seen, tx, viewer }, { drawing: ids }) {
      const drawings = ids.flatMap((id) => seen.get(Drawing, id) ?? []);
      if (drawings.length === 0) return GONE;
      if (!drawings.every((drawing) => mayChange(viewer, drawing)))
        return refuse('You can erase only your own drawings.');
      for (const { id } of drawings) tx.remove(Drawing, id);
      return undefined;
    },
  }),

  sceneCommand({
    type: 'drawing.clear',
    input: z.object({ scene: sceneField }),
    roles: GM,
    undo: 'clearing the drawings',
    stepType: 'annotation',
    run({ tx }, { scene }) {
      const drawings = tx.find(drawingsIn, scene);
      if (drawings.length === 0) return refuse('Nothing is drawn on this map.');
      for (const { id } of drawings) tx.remove(Drawing, id);
      return undefined;
    },
  }),
] as const;

export const drawingsFeature = {
  kinds: [Drawing],
  commands: drawingCommands,
  ...sceneContents(drawingsIn),
  objects: {
    ...drawingType,
    shifted: (drawing, by, grid) => ({ ...drawing, points: moved(drawing, by, grid) }),
    put: putDrawing,
  } satisfies ObjectRules<Drawing>,
  regridScene({ tx }: Play, scene: SceneId, { toNew }: GridChange): undefined {
    for (const { id, points } of tx.find(drawingsIn, scene))
      tx.update(Drawing, id, { points: points.map(toNew) });
  },
} as const satisfies Feature;
