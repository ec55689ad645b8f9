import { z } from 'zod';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { boxAround } from '../../../geometry/box.ts';
import type { Point } from '../../../grid/grid.ts';
import { command, GM, idField, oneLine, pointField, sceneField } from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import { hasFeature, type Play } from '../../core/table/system.ts';
import { LONGEST_NAME } from '../../core/table/wording.ts';
import { Drawing } from '../../map/drawings/drawing.ts';
import { contourOf, shifted } from '../../map/drawings/shapes.ts';
import type { ObjectRules } from '../../map/objects/object.ts';
import { sceneCommand } from '../../map/scenes/command.ts';
import { sceneContents } from '../../map/scenes/contents.ts';
import type { GridChange } from '../../map/scenes/regrid.ts';
import { gridOf, type SceneId, startsHidden } from '../../map/scenes/scene.ts';
import { cellsIn, withEdge } from '../../map/zones/area.ts';
import {
  HAZARD_TIMES,
  MOST_ZONE_POINTS,
  MOST_ZONES,
  WIDEST_ZONE,
  ZONE_TYPES,
  Zone,
  type ZoneView,
  zonesIn,
  zoneType,
} from '../../map/zones/zone.ts';
import { conditionField } from '../conditions/feature.ts';
import { stuntFields } from '../stunts/feature.ts';
import { mistakeIn } from '../stunts/stunt.ts';
import { strikeAtTurnStart } from './hazard.ts';

const pointsField = z.array(pointField).min(3).max(MOST_ZONE_POINTS);
const terrainField = z.enum(ZONE_TYPES);
const zoneNameField = oneLine.max(LONGEST_NAME);
export const harmField = z.object({
  when: z.enum(HAZARD_TIMES).default('enter'),
  dice: stuntFields.dice,
  condition: conditionField.nullable().default(null),
});

const newZoneFields = {
  terrain: terrainField.default('difficult'),
  name: zoneNameField.default(''),
  harm: harmField.nullable().default(null),
  hidden: z.boolean().optional(),
};

const roundedPoints = (points: readonly Point[]) => shifted(points, { x: 0, y: 0 });

export function checkHarm({ rules }: Play, { harm }: Zone): Refusal | undefined {
  if (!harm?.dice) return undefined;
  if (!hasFeature(rules, 'damage'))
    return refuse(`${rules.name} has no hit points. Use a condition.`, 'harm.dice');
  const mistake = mistakeIn({ ...harm, words: '', effect: 'damage' });
  return mistake ? refuse(mistake, 'harm.dice') : undefined;
}

function checkPlace({ tx, truth }: Play, zone: Zone): Refusal | undefined {
  const old = tx.get(Zone, zone.id);
  if (old?.scene !== zone.scene && tx.find(zonesIn, zone.scene).length >= MOST_ZONES)
    return refuse(`A scene holds at most ${MOST_ZONES} zones. Remove some first.`);
  if (old?.scene === zone.scene && old.points === zone.points) return undefined;
  const { left, top, right, bottom } = boxAround(zone.points);
  if (Math.max(right - left, bottom - top) > WIDEST_ZONE)
    return refuse(`A zone is at most ${WIDEST_ZONE} cells across. Draw it in parts.`, 'points');
  if (cellsIn(gridOf(truth, zone.scene), zone).length === 0)
    return refuse('A zone must cover the middle of at least one cell on the map.', 'points');
  return undefined;
}

/** Stores a zone, or refuses it. A hazard always has a `harm`, and no other zone does. */
function putZone(play: Play, given: Zone): Refusal | undefined {
  const harm = given.terrain === 'hazard' ? (given.harm ?? harmField.parse({})) : null;
  const zone = { ...given, harm };
  return checkHarm(play, zone) ?? checkPlace(play, zone) ?? void play.tx.put(Zone, zone);
}

type NewZone = Omit<Zone, 'id' | 'hidden' | 'locked'> & { readonly hidden?: boolean | undefined };

const addZone = (play: Play, zone: NewZone) =>
  putZone(play, {
    ...zone,
    id: play.newId(),
    points: roundedPoints(zone.points),
    hidden: startsHidden(play.tx, zone.scene, zone.hidden),
    locked: false,
  });

const zoneCommands = [
  sceneCommand({
    type: 'zone.add',
    input: z.object({ scene: sceneField, points: pointsField, ...newZoneFields }),
    roles: GM,
    undo: 'adding a zone',
    run: addZone,
  }),

  command({
    type: 'zone.convert',
    input: z.object({ drawing: idField<'drawing'>(), ...newZoneFields }),
    roles: GM,
    undo: 'making a zone',
    run(play, { drawing: id, ...fields }) {
      const drawing = play.tx.get(Drawing, id);
      if (!drawing) return refuse('That drawing has already gone.', 'drawing');
      const points = withEdge(contourOf(drawing));
      if (points.length < 3) return refuse('Only a drawing with an area can be a zone.', 'drawing');
      play.tx.remove(Drawing, id);
      const hidden = fields.hidden ?? (drawing.hidden || undefined);
      return addZone(play, { ...fields, scene: drawing.scene, points, hidden });
    },
  }),

  command({
    type: 'zone.edit',
    input: z.object({
      zone: idField<'zone'>(),
      points: pointsField.optional(),
      terrain: terrainField.optional(),
      name: zoneNameField.optional(),
      harm: harmField.nullish(),
    }),
    roles: GM,
    undo: 'changing a zone',
    run(play, { zone: id, points, terrain, name, harm }) {
      const zone = play.tx.get(Zone, id);
      if (!zone) return refuse('That zone has already gone.', 'zone');
      if (points && zone.locked) return refuse('That zone is locked. Unlock it first.', 'points');
      return putZone(play, {
        ...zone,
        points: points ? roundedPoints(points) : zone.points,
        terrain: terrain ?? zone.terrain,
        name: name ?? zone.name,
        harm: harm ?? zone.harm,
      });
    },
  }),
] as const;

const zoneRules: ObjectRules<Zone, ZoneView> = {
  ...zoneType,
  shifted: (zone, by) => ({ ...zone, points: shifted(zone.points, by) }),
  put: putZone,
};

/** Zones are the map's records. Their commands are here because a hazard's harm is combat's. */
export const zonesFeature = {
  kinds: [Zone],
  commands: zoneCommands,
  ...sceneContents(zonesIn),
  objects: zoneRules,
  beginTurn: strikeAtTurnStart,
  regridScene({ tx }: Play, scene: SceneId, { toNew }: GridChange): undefined {
    for (const { id, points } of tx.find(zonesIn, scene))
      tx.update(Zone, id, { points: roundedPoints(points.map(toNew)) });
  },
} as const satisfies Feature;
