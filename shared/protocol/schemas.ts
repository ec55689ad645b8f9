import { z } from 'zod';
import { MOST_WAYPOINTS } from '../geometry/polyline.ts';
import {
  actorField,
  cellField,
  keyField,
  lineField,
  MOST_AT_ONCE,
  nameField,
  pointField,
  sceneField,
} from '../table/core/table/command.ts';
import { LONGEST_NAME } from '../table/core/table/wording.ts';
import type { Signal } from '../table/map/signals/signals.ts';
import { pollField } from '../table/story/audience/feature.ts';
import type { Ballot, Envelope, Handshake } from './events.ts';

export const tableIdField = z.string().regex(/^[0-9a-z]{1,32}$/);

export const linkSchema = z.object({ table: tableIdField, secret: z.string().max(64) });

/** A seat's name may have had a number added, to tell it from a namesake's. */
const seatNameField = lineField(LONGEST_NAME + 4);

export const handshakeSchema = linkSchema.extend({
  client: keyField,
  key: keyField,
  name: nameField.optional(),
  claim: seatNameField.nullish(),
  as: z.string().max(64).optional(),
  unpacks: z.boolean().optional(),
}) satisfies z.ZodType<Handshake>;

export const envelopeSchema = z.compile(
  z.object({
    count: z.int().min(1),
    command: z.looseObject({ type: z.string().max(64) }),
    again: z.boolean().optional(),
    client: keyField.optional(),
  }),
) satisfies z.ZodType<Envelope>;

export const ballotSchema = z.object({
  poll: pollField,
  option: z.int().min(0),
  voter: z.string().min(1).max(32).optional(),
}) satisfies z.ZodType<Ballot>;

const dragField = z.object({ token: actorField, to: cellField.nullable() });

export const signalSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('drag'), drags: z.array(dragField).max(MOST_AT_ONCE) }),
  z.object({
    type: z.literal('ping'),
    scene: sceneField,
    at: pointField,
  }),
  z.object({
    type: z.literal('ruler'),
    scene: sceneField,
    points: z.array(pointField).max(MOST_WAYPOINTS),
  }),
  z.object({
    type: z.literal('gather'),
    scene: sceneField,
    at: pointField,
    across: z.number().min(0.1).max(10_000),
  }),
]) satisfies z.ZodType<Signal>;
