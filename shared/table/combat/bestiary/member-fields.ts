import { z } from 'zod';
import { SIDES } from '../../core/actors/actor.ts';
import { notesField } from '../../core/dossiers/feature.ts';
import { imageField, lineField, nameField } from '../../core/table/command.ts';
import { LARGEST_TOKEN } from '../../map/tokens/settings.ts';
import { MOST_GIMMICKS, REACHES } from '../actions/gimmick.ts';
import { settingsField } from '../editing/feature.ts';
import { MOST_HP } from '../health/health.ts';
import { stuntFields } from '../stunts/feature.ts';
import { MOST_ATTACKS } from './attacks.ts';

const feetField = z.int().min(0).max(1000);
const bonusField = z.int().min(-99).max(999).default(0);

export const gimmickField = z.object({
  name: lineField(24),
  ...stuntFields,
  reach: z.enum(REACHES),
  feet: feetField,
});

export const attacksField = z
  .array(
    z.object({
      name: lineField(24),
      feet: feetField.default(0),
      hitBonus: bonusField,
      extraDice: z.int().min(0).max(20).default(0),
      damageBonus: bonusField,
    }),
  )
  .max(MOST_ATTACKS)
  .readonly();

/** What the GM can set on a member. */
export const memberFields = z.object({
  name: nameField,
  base: z.string().max(64).nullable(),
  side: z.enum(SIDES),
  art: z
    .string()
    .max(128)
    .regex(/^\/art\/[\w/-]+\.svg$/, 'Pick one of the built-in pictures.')
    .nullable(),
  image: imageField.nullable(),
  size: z.int().min(1).max(LARGEST_TOKEN).nullable(),
  notes: notesField,
  settings: settingsField.unwrap(),
  attacks: attacksField,
  gimmicks: z.array(gimmickField).max(MOST_GIMMICKS).readonly(),
  unique: z.boolean(),
  wounds: z
    .int()
    .min(0)
    .max(10 * MOST_HP),
});
