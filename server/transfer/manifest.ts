import { z } from 'zod';
import { BUNDLE_KINDS } from '#shared/protocol/bundles.ts';
import { tableIdField } from '#shared/protocol/schemas.ts';
import { errorText } from '../errors.ts';
import { TableDamaged } from '../storage/store.ts';

/** The names in a zip. The history and the state are in a folder for each table. */
export const FILES = {
  manifest: 'rollcall.json',
  records: 'records.json',
  history: 'history.jsonl',
  state: 'state.json',
};

/** An `export` is one table without its secrets. A `backup` is every table, secrets included. */
export const manifestSchema = z.object({
  format: z.int(),
  kind: z.enum(['export', 'backup']),
  tables: z.array(
    z.object({
      id: tableIdField,
      name: z.string(),
      commits: z.int().min(1),
      /** Rollcall 0.1 did not say, and a table that may have been locked must not open. */
      locked: z.boolean().default(true),
      pictures: z.int().default(0),
      /** Pictures that the table uses, and that the server did not have. */
      missingPictures: z.int().default(0),
    }),
  ),
  /** The tables that could not be read. Any files of theirs in the zip are incomplete. */
  unsaved: z.array(z.object({ id: z.string(), reason: z.string() })).default([]),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** A cast file or an episode file. */
export const bundleManifestSchema = z.object({
  format: z.int().min(1),
  kind: z.enum(BUNDLE_KINDS),
  game: z.string().max(40),
  name: z.string().max(80),
  /** The paths of pictures that the records name, and that the server did not have. */
  missing: z.array(z.string()).default([]),
});

export type BundleManifest = Omit<z.infer<typeof bundleManifestSchema>, 'format'>;

/** A table that could not be listed, saved or restored, and why, in words for the host. */
export type Failure = Manifest['unsaved'][number];

export const failureOf = (id: string, error: unknown): Failure => ({
  id,
  reason: error instanceof TableDamaged ? `It is damaged here: ${error.loss}.` : errorText(error),
});
