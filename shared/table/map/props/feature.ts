import { z } from 'zod';
import { sure } from '../../../engine/kind.ts';
import { firstRefusal, type Refusal, refuse } from '../../../engine/result.ts';
import { clamp } from '../../../geometry/box.ts';
import type { Rectangle } from '../../../geometry/rectangle.ts';
import { rounded } from '../../../geometry/segment.ts';
import type { Grid } from '../../../grid/grid.ts';
import { isOffMap } from '../../../grid/grid.ts';
import {
  command,
  GM,
  idField,
  imageField,
  MOST_AT_ONCE,
  nameField,
  pointField,
  sceneField,
} from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { sceneCommand } from '../scenes/command.ts';
import { sceneContents } from '../scenes/contents.ts';
import type { GridChange } from '../scenes/regrid.ts';
import { gridOf, type SceneId, startsHidden } from '../scenes/scene.ts';
import { BUILT_IN_PROPS, builtInProp } from './built-in.ts';
import { MOST_PROP_HP, MOST_PROPS, PROP_SIDE, Prop, propsIn, propType } from './prop.ts';

const NO_SUCH_PROP = refuse('That prop has been removed.', 'props');

/** The most timestamps in a prop's `order`. */
const LONGEST_ORDER = 32;

const propField = idField<'prop'>();
const propsField = z
  .array(propField)
  .min(1)
  .max(MOST_AT_ONCE)
  .transform((ids) => [...new Set(ids)]);
const builtInField = z.enum(BUILT_IN_PROPS.map(({ id }) => id));
const sideField = z.number().min(PROP_SIDE.min).max(PROP_SIDE.max);
const boxField = pointField.extend({
  width: sideField,
  height: sideField,
  rotation: z.number().min(-3600).max(3600).default(0),
});
const settings = z
  .object({
    name: nameField,
    hidden: z.boolean(),
    locked: z.boolean(),
    blocksMovement: z.boolean(),
    blocksSight: z.boolean(),
    /** The full HP, or null for a prop that cannot be smashed. */
    maxHp: z.int().min(1).max(MOST_PROP_HP).nullable(),
  })
  .partial();
const newProp = settings.extend({
  builtIn: builtInField.optional(),
  image: imageField.optional(),
  box: boxField,
});
const propEdit = settings.extend({ prop: propField, box: boxField.optional() });

/** What an imported prop must be like. */
export const storedProp = z.object({
  name: z.string(),
  builtIn: builtInField.nullable(),
  image: imageField.nullable(),
  box: boxField,
  order: z.array(z.number()).max(LONGEST_ORDER),
  points: z.object({ hp: z.int().min(0), max: z.int().min(1) }).nullable(),
});

/** How a prop with an uploaded picture starts. Its name in the library is the GM's secret. */
const UPLOADED = { name: 'Object', blocksMovement: false, blocksSight: false, hp: null };

/** A prop's order once it is put above, or below, all that have been placed so far. */
const restacked = ({ now }: Play, { order }: Prop, to: 'front' | 'back') =>
  [to === 'front' ? now : -now, ...order].slice(0, LONGEST_ORDER);

/** Rounds a box, and brings it within the limits of size and its centre onto the map. */
function fitted({ x, y, width, height, rotation }: Rectangle, map: Grid): Rectangle {
  const within = (value: number, min: number, max: number) => rounded(clamp(value, min, max));
  return {
    x: within(x, 0, map.width),
    y: within(y, 0, map.height),
    width: within(width, PROP_SIDE.min, PROP_SIDE.max),
    height: within(height, PROP_SIDE.min, PROP_SIDE.max),
    rotation: rounded(((rotation % 360) + 360) % 360),
  };
}

/** Stores a prop that is new or has moved. */
function put({ tx, truth }: Play, prop: Prop): Refusal | undefined {
  const { id, scene, box } = prop;
  const grid = gridOf(truth, scene);
  if (isOffMap(grid, box)) return refuse('That is off the map.', 'box');
  if (tx.get(Prop, id)?.scene !== scene && tx.find(propsIn, scene).length >= MOST_PROPS)
    return refuse(`A scene holds at most ${MOST_PROPS.toLocaleString('en')} props.`);
  return void tx.put(Prop, { ...prop, box: fitted(box, grid) });
}

function add(play: Play, scene: SceneId, input: z.output<typeof newProp>) {
  const { builtIn = null, image = null, box, locked = false } = input;
  if ((builtIn === null) === (image === null))
    return refuse('Choose one picture for the prop: a built-in one or an upload.', 'props');
  const usual = builtIn === null ? UPLOADED : sure(builtInProp(builtIn));
  const { name = usual.name, maxHp = usual.hp } = input;
  const { blocksMovement = usual.blocksMovement, blocksSight = usual.blocksSight } = input;
  return put(play, {
    id: play.newId(),
    scene,
    name,
    builtIn,
    image,
    box,
    order: [play.now],
    hidden: startsHidden(play.tx, scene, input.hidden),
    locked,
    blocksMovement,
    blocksSight,
    points: maxHp === null ? null : { hp: maxHp, max: maxHp },
    explored: false,
  });
}

/** A new maximum keeps the damage taken, but never smashes a prop or mends a smashed one. */
function withMaxHp({ points }: Prop, max: number | null): Prop['points'] {
  if (max === null) return null;
  if (!points) return { hp: max, max };
  return { hp: points.hp === 0 ? 0 : Math.max(1, points.hp + max - points.max), max };
}

function edit(play: Play, input: z.output<typeof propEdit>): Refusal | undefined {
  const prop = play.tx.get(Prop, input.prop);
  if (!prop) return NO_SUCH_PROP;
  const { name = prop.name, hidden = prop.hidden, locked = prop.locked, box, maxHp } = input;
  const { blocksMovement = prop.blocksMovement, blocksSight = prop.blocksSight } = input;
  if (box && prop.locked && locked) return refuse(`${name} is locked. Unlock it first.`);
  const points = maxHp === undefined ? prop.points : withMaxHp(prop, maxHp);
  const edited = { ...prop, name, hidden, locked, blocksMovement, blocksSight, points };
  return box ? put(play, { ...edited, box }) : void play.tx.put(Prop, edited);
}

const propCommands = [
  sceneCommand({
    type: 'prop.add',
    input: z.object({ scene: sceneField, props: z.array(newProp).min(1).max(MOST_AT_ONCE) }),
    roles: GM,
    undo: 'placing a prop',
    run: (play, { scene, props }) => firstRefusal(props, (prop) => add(play, scene, prop)),
  }),

  command({
    type: 'prop.edit',
    input: z.object({ edits: z.array(propEdit).min(1).max(MOST_AT_ONCE) }),
    roles: GM,
    undo: 'a change to a prop',
    run: (play, { edits }) => firstRefusal(edits, (one) => edit(play, one)),
  }),

  command({
    type: 'prop.stack',
    input: z.object({ props: propsField, to: z.enum(['front', 'back']) }),
    roles: GM,
    undo: 'restacking a prop',
    run(play, { props: ids, to }) {
      const props = ids.flatMap((id) => play.tx.get(Prop, id) ?? []);
      if (props.length === 0) return NO_SUCH_PROP;
      for (const prop of props) play.tx.update(Prop, prop.id, { order: restacked(play, prop, to) });
      return undefined;
    },
  }),
] as const;

export const propsFeature = {
  kinds: [Prop],
  commands: propCommands,
  objects: {
    ...propType,
    shifted: (prop: Prop, by) => ({
      ...prop,
      box: { ...prop.box, x: prop.box.x + by.x, y: prop.box.y + by.y },
    }),
    put,
    copy: (play: Play, props: readonly Prop[]) =>
      props.map(
        (prop): Prop => ({
          ...prop,
          id: play.newId(),
          order: restacked(play, prop, 'front'),
          locked: false,
        }),
      ),
  },
  ...sceneContents(propsIn),
  regridScene({ tx }: Play, scene: SceneId, { grid, toNew }: GridChange): undefined {
    const scale = toNew({ x: 1, y: 0 }).x - toNew({ x: 0, y: 0 }).x;
    for (const { id, box } of tx.find(propsIn, scene)) {
      const size = { width: box.width * scale, height: box.height * scale };
      tx.update(Prop, id, { box: fitted({ ...box, ...toNew(box), ...size }, grid) });
    }
  },
} as const satisfies Feature;
