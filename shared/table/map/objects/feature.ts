import { z } from 'zod';
import { sure } from '../../../engine/kind.ts';
import { firstRefusal, isRefusal, type Refusal, refuse } from '../../../engine/result.ts';
import { boxAround, middleOf } from '../../../geometry/box.ts';
import { centreNear, type Grid, nearestOnMap, type Point } from '../../../grid/grid.ts';
import { command, GM, MOST_AT_ONCE, pointField, sceneField } from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { sceneCommand } from '../scenes/command.ts';
import { checkCopies, copyAttached } from '../scenes/contents.ts';
import { gridOf, type SceneId, startsHidden } from '../scenes/scene.ts';
import { idsOf, type MapObject, OBJECT_KINDS, type ObjectRef, type ObjectRules } from './object.ts';

export const objectsField = z
  .array(z.object({ kind: z.enum(OBJECT_KINDS), id: z.string().max(64) }))
  .min(1)
  .max(MOST_AT_ONCE, `Select at most ${MOST_AT_ONCE} things at once.`);

/** The objects of one kind in a selection. */
interface Group {
  readonly rules: ObjectRules;
  readonly records: readonly MapObject[];
}

const GONE = refuse('That is no longer on the map.', 'objects');

/** Leaves out objects that have gone since they were selected. */
function groupsOf({ game, tx }: Play, objects: readonly ObjectRef[]): Group[] {
  return game.features.flatMap(({ objects: rules }) => {
    if (!rules) return [];
    const ids = [...new Set(idsOf(objects, rules.name))];
    const records = ids.flatMap((id) => tx.get(rules.byScene.kind, id) ?? []);
    return records.length > 0 ? [{ rules, records }] : [];
  });
}

/** Changes each group in turn, until one is refused. */
const changeAll = (groups: readonly Group[], change: (group: Group) => Refusal | undefined) =>
  groups.length === 0 ? GONE : firstRefusal(groups, change);

const viewOf = ({ truth }: Play, { rules }: Group, { id }: MapObject) =>
  sure(truth.get(rules.byScene.kind, id));

function checkUnlocked(play: Play, group: Group): Refusal | undefined {
  const locked = group.records.find((record) => record.locked);
  return (
    locked &&
    refuse(`${group.rules.nameOf(viewOf(play, group, locked))} is locked. Unlock it first.`)
  );
}

function update({ tx }: Play, { rules, records }: Group, fields: Partial<MapObject>): undefined {
  for (const { id } of records) tx.update(rules.byScene.kind, id, fields);
}

/** Shifts records and stores them, in their own scene unless another is given. */
function putShifted(play: Play, { rules, records }: Group, by: Point, into?: SceneId) {
  const centreOf = (record: MapObject) => rules.centreOf(record, gridOf(play.truth, record.scene));
  const lead = (record: MapObject) => centreOf(record).x * by.x + centreOf(record).y * by.y;
  // Those in front go first, so that tokens in a row do not stand in each other's way.
  for (const record of records.toSorted((a, b) => lead(b) - lead(a))) {
    const scene = into ?? record.scene;
    const arrives = scene !== record.scene && startsHidden(play.tx, scene);
    const moved = rules.shifted(record, by, gridOf(play.truth, scene));
    const refusal = rules.put(play, { ...moved, scene, ...(arrives && { hidden: true }) });
    if (refusal) return refusal;
  }
  return undefined;
}

function copiesOf(play: Play, { rules, records }: Group): MapObject[] | Refusal {
  const unlocked = rules.lockable && { locked: false };
  const copies =
    rules.copy?.(play, records) ??
    records.map((one) => ({ ...one, ...unlocked, id: play.newId() }));
  if (isRefusal(copies)) return copies;
  for (const [n, { id }] of records.entries()) copyAttached(play, id, sure(copies[n]).id);
  return checkCopies(play) ?? copies;
}

/** Goes by whole cells, so that what was in line with the grid stays so. */
function shiftBetween(grid: Grid, from: Point, to: Point): Point {
  const start = centreNear(grid, from);
  const cell = nearestOnMap(grid, { cell: grid.cellAt(to), size: 1 });
  const end = grid.centreOf({ cell, size: 1 });
  return { x: end.x - start.x, y: end.y - start.y };
}

/** One cell along each axis, away from an edge of the map that is too near. */
const beside = ({ width, height }: Grid, { x, y }: Point): Point => ({
  x: x + (x + 1 < width ? 1 : -1),
  y: y + (y + 1 < height ? 1 : -1),
});

export const objectsFeature = {
  commands: [
    command({
      type: 'object.hide',
      input: z.object({ objects: objectsField, hidden: z.boolean() }),
      roles: GM,
      undo: 'hiding or revealing',
      run: (play, { objects, hidden }) =>
        changeAll(groupsOf(play, objects), (group) => {
          const { rules, records } = group;
          const ids = records.map(({ id }) => id);
          return rules.hide ? rules.hide(play, ids, hidden) : update(play, group, { hidden });
        }),
    }),

    command({
      type: 'object.lock',
      input: z.object({ objects: objectsField, locked: z.boolean() }),
      roles: GM,
      undo: 'locking or unlocking',
      run: (play, { objects, locked }) =>
        changeAll(groupsOf(play, objects), (group) =>
          group.rules.lockable
            ? update(play, group, { locked })
            : refuse(`A ${group.rules.name} cannot be locked.`, 'objects'),
        ),
    }),

    command({
      type: 'object.move',
      input: z.object({ objects: objectsField, by: pointField }),
      roles: GM,
      undo: 'moving something',
      run: (play, { objects, by }) =>
        changeAll(groupsOf(play, objects), (group) => {
          const { rules, records } = group;
          if (!rules.move) return checkUnlocked(play, group) ?? putShifted(play, group, by);
          const shifted = records.map((one) =>
            rules.shifted(one, by, gridOf(play.truth, one.scene)),
          );
          return rules.move(play, shifted);
        }),
    }),

    command({
      type: 'object.remove',
      input: z.object({ objects: objectsField }),
      roles: GM,
      undo: 'removing something',
      run: (play, { objects }) =>
        changeAll(groupsOf(play, objects), (group) => {
          const { rules, records } = group;
          const ids = records.map(({ id }) => id);
          const refusal = checkUnlocked(play, group);
          if (refusal || rules.remove) return refusal ?? rules.remove?.(play, ids);
          for (const id of ids) play.tx.remove(rules.byScene.kind, id);
          return undefined;
        }),
    }),

    sceneCommand({
      type: 'object.paste',
      input: z.object({
        objects: objectsField,
        scene: sceneField,
        /** Where their middle goes. Without it they go beside where they are. */
        at: pointField.optional(),
        /** Moves the objects themselves instead of copies. */
        cut: z.boolean().default(false),
      }),
      roles: GM,
      undo: 'pasting',
      run(play, { objects, scene, at, cut }) {
        const groups = groupsOf(play, objects);
        if (groups.length === 0)
          return refuse('What you copied has since been removed.', 'objects');
        const grid = gridOf(play.truth, scene);
        const centres = groups.flatMap(({ rules, records }) =>
          records.map((one) => rules.centreOf(one, grid)),
        );
        const middle = middleOf(boxAround(centres));
        const by = shiftBetween(grid, middle, at ?? beside(grid, middle));
        return changeAll(groups, (group) => {
          if (cut) return checkUnlocked(play, group) ?? putShifted(play, group, by, scene);
          const records = copiesOf(play, group);
          return isRefusal(records) ? records : putShifted(play, { ...group, records }, by, scene);
        });
      },
    }),
  ],
} as const satisfies Feature;
