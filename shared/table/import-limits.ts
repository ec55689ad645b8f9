import { z } from 'zod';
import type { Row } from '../engine/kind.ts';
import { ActorAttacks } from './combat/bestiary/attacks.ts';
import { CastMember } from './combat/bestiary/member.ts';
import { attacksField, memberFields } from './combat/bestiary/member-fields.ts';
import { harmField } from './combat/hazards/feature.ts';
import { dossierFields } from './core/dossiers/feature.ts';
import { HighlightChoice } from './history/highlight.ts';
import { Screening } from './history/screening.ts';
import { storedLight, storedSource } from './map/lights/feature.ts';
import { CarriedLight, Light } from './map/lights/light.ts';
import { storedProp } from './map/props/feature.ts';
import { Prop } from './map/props/prop.ts';
import { ambienceField, gridStyleField } from './map/scenes/command.ts';
import { Picture } from './map/scenes/picture.ts';
import {
  FOGS,
  MOST_CELLS,
  MOST_FEET,
  MOST_SIGHT_CELLS,
  Scene,
  SHAPES,
} from './map/scenes/scene.ts';
import { StoryScene } from './map/scenes/story-scene.ts';
import { tokenSettingsField } from './map/token-settings/feature.ts';
import { TokenSettings } from './map/tokens/settings.ts';
import { MOST_TOKENS, Token } from './map/tokens/token.ts';
import { Sight } from './map/vision/sight.ts';
import { MOST_ZONE_POINTS, ZONE_TYPES, Zone } from './map/zones/zone.ts';
import { storedPoll } from './story/audience/feature.ts';
import { Poll } from './story/audience/poll.ts';
import { STORED_PAGES } from './story/handouts/feature.ts';
import { STORED_MUSIC } from './story/music/fields.ts';
import { storedOrder } from './story/running-order/feature.ts';
import { RunningOrder } from './story/running-order/running-order.ts';
import { CastPresence } from './story/story-scenes/people.ts';
import { Speaker } from './story/story-scenes/speaker.ts';

const DEEPEST = 20;
const WIDEST_TOKEN = 40;

const side = z.int().min(1).max(MOST_CELLS);
/** Bounded, because sight and range are traced cell by cell, even off the map. */
const place = z.int().min(-MOST_CELLS).max(MOST_CELLS);
export const boundedCell = z.object({ x: place, y: place });
const point = z.object({ x: z.number(), y: z.number() });

const sightRange = z.number().positive().max(MOST_SIGHT_CELLS).optional();

const edge = z
  .number()
  .min(-2)
  .max(MOST_CELLS + 1);

const artwork = { art: z.string().regex(/^\/\w/), image: z.string().nullable() };
const likeness = z.object({ ...artwork, name: z.string(), colour: z.string() });

export const storedScene = ambienceField.extend({
  picture: z.string().regex(/^\/\w/).nullable(),
  columns: side,
  rows: side,
  feetPerCell: z.number().min(0.1).max(MOST_FEET),
  shape: z.enum(SHAPES),
  fog: z.enum(FOGS),
  entrance: boundedCell,
  frame: z
    .object({ left: edge, top: edge, right: edge, bottom: edge, stretched: z.boolean() })
    .refine(({ left, top, right, bottom }) => right > left && bottom > top)
    .exactOptional(),
  gridStyle: gridStyleField.exactOptional(),
});

export const storedZone = z.object({
  terrain: z.enum(ZONE_TYPES),
  name: z.string(),
  points: z.array(point).min(3).max(MOST_ZONE_POINTS),
  harm: harmField.nullable(),
});

export const storedPicture = z.object({
  width: z.int().positive(),
  height: z.int().positive(),
  pixelsPerCell: z.number().min(0.01),
});

export const storedToken = z.object({ cell: boundedCell, size: z.int().min(1).max(WIDEST_TOKEN) });

/** What a record must fit, by the name of its kind. */
export type ImportLimits = ReadonlyMap<string, z.ZodType>;

/** Bounds on the records whose numbers decide how much work the server does. */
const SHAPE_OF = new Map<string, z.ZodType>([
  [Scene.name, storedScene],
  [Token.name, z.compile(storedToken)],
  [RunningOrder.name, storedOrder],
  [StoryScene.name, z.object({ ...artwork, absent: z.array(z.string()).max(MOST_TOKENS) })],
  [CastPresence.name, likeness],
  [Speaker.name, likeness.extend({ name: z.string().nullable() })],
  [
    CastMember.name,
    memberFields
      .pick({ art: true, size: true, attacks: true })
      .extend({ knownAs: z.string().nullable(), dossier: z.object(dossierFields) })
      .partial(),
  ],
  [ActorAttacks.name, z.object({ attacks: attacksField })],
  [HighlightChoice.name, z.object({ at: z.number(), starred: z.boolean(), cut: z.boolean() })],
  [Screening.name, z.object({ episode: z.number(), startedAt: z.number() })],
  [Poll.name, storedPoll],
  [Prop.name, storedProp],
  ...STORED_PAGES,
  ...STORED_MUSIC,
  [Light.name, storedLight],
  [CarriedLight.name, storedSource],
  [TokenSettings.name, tokenSettingsField],
  [
    Sight.name,
    z.object({
      eye: point.optional(),
      range: sightRange,
      unlitRange: sightRange,
      held: z.object({ cell: boundedCell, eye: point }).nullish(),
    }),
  ],
  [Zone.name, storedZone],
  [Picture.name, storedPicture],
]);

/** Anything nested much deeper would overflow the stack of whatever encodes it. */
export function isShallow(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth < DEEPEST && Object.values(value).every((part) => isShallow(part, depth + 1));
}

/** Whether a record from an imported file is within what commands could have made. */
export const isWithinLimits = (kind: string, row: Row, games?: ImportLimits): boolean =>
  (SHAPE_OF.get(kind) ?? games?.get(kind))?.safeParse(row).success ?? true;
