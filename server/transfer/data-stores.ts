import type { Rows } from '#shared/engine/rows.ts';
import { Link } from '#shared/table/core/seats/link.ts';
import type { Assets } from '../assets/assets.ts';
import type { Store } from '../storage/store.ts';

/** Where tables are kept. */
export interface DataStores {
  readonly store: Store;
  readonly assets: Assets;
  /** The data folder. */
  readonly data: string;
}

/** Undefined until a table's import has finished. */
export const gmSecretIn = (records: Rows): string | undefined =>
  records.get<Link>(Link, 'gm')?.secret;
