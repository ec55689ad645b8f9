import { z } from 'zod';
import { tableIdField } from '#shared/protocol/schemas.ts';

/** The names in a zip. All but the manifest are in a folder for each table. */
export const FILES = {
  manifest: 'rollcall.json',
  history: 'history.jsonl',
  state: 'state.json',
};

/** An `export` is one table without its secrets. A `backup` is every table, secrets included. */
export const manifestSchema = z.object({
  format: z.int(),
  kind: z.enum(['export', 'backup']),
  tables: z.array(z.object({ id: tableIdField, name: z.string(), commits: z.int().min(1) })),
});

export type Manifest = z.infer<typeof manifestSchema>;
