import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import type { Logger } from 'pino';
import { hostLink } from '#shared/protocol/host.ts';
import { linkTo } from '#shared/table/core/seats/link.ts';
import { readHostSecret } from '../access/host.ts';
import { Assets } from '../assets/assets.ts';
import { BadFile } from '../assets/bad-file.ts';
import { type Catalog, catalogOf, manifestOf, saveBackup } from '../backups/catalog.ts';
import { reachServer } from '../backups/control.ts';
import { errorText, printable, StartupError } from '../errors.ts';
import { openStore, type StoreOptions } from '../storage/open-store.ts';
import type { DataStores } from '../transfer/data-stores.ts';
import type { Failure, Manifest } from '../transfer/manifest.ts';
import { restore } from '../transfer/unpack.ts';

export interface SubcommandOptions extends StoreOptions {
  /** Where links should point. */
  readonly origin: string;
  readonly log: Logger;
}

export interface Outcome {
  readonly text: string;
  /** A line for each table that it failed for. With any, the exit status is 1. */
  readonly problems?: readonly string[];
}

interface Subcommand {
  readonly argument?: 'id' | 'file' | 'folder';
  readonly help: string;
  run(options: SubcommandOptions, argument: string): Promise<Outcome>;
}

async function withStores<T>(options: SubcommandOptions, work: (stores: DataStores) => Promise<T>) {
  const { data, log } = options;
  const store = await openStore(options, log);
  return work({ store, data, assets: new Assets(data) }).finally(() => store.close());
}

/** Goes through the server if one has the embedded store open. */
async function withCatalog<T>(options: SubcommandOptions, work: (catalog: Catalog) => Promise<T>) {
  const { data, redis } = options;
  if (!redis && !existsSync(data))
    throw new StartupError(`There is no data folder ${data}. Check --data.`);
  const server = redis ? undefined : await reachServer(data);
  if (server) return work(server);
  return withStores({ ...options, onlyReads: true }, (stores) => work(catalogOf(stores)));
}

const lineFor =
  (verdict: string) =>
  ({ id, reason }: Failure) =>
    printable(`${id}  ${verdict}  ${reason}`);

const list: Subcommand = {
  help: 'List the tables: id, last change, game and name',
  async run(options) {
    const { tables, failures } = await withCatalog(options, (catalog) => catalog.list());
    const lines = tables.map(({ id, changed, system, name }) => {
      const day = new Date(changed).toISOString().slice(0, 10);
      return `${id}  ${day}  ${system.padEnd(10)}  ${printable(name)}`;
    });
    const none = failures.length > 0 ? 'No table can be read.' : 'There are no tables here.';
    return { text: lines.join('\n') || none, problems: failures.map(lineFor('unreadable')) };
  },
};

const link: Subcommand = {
  argument: 'id',
  help: 'Print a table’s GM link',
  async run(options, typed) {
    // Any of the table's links will do as its id.
    const id = typed
      .trim()
      .toLowerCase()
      .replace(/^.*\/t\/|[/?#].*$/g, '');
    const found = await withCatalog(options, (catalog) => catalog.gmSecret(id));
    if ('reason' in found) throw new StartupError(lineFor('unreadable')(found));
    if (!found.secret)
      throw new StartupError(`There is no table ${id}. “rollcall list” shows them all.`);
    return { text: linkTo(options.origin, id, found.secret) };
  },
};

const printHostLink: Subcommand = {
  help: 'Print the link that signs the host in to every table',
  async run({ data, origin }) {
    const secret = await readHostSecret(data);
    if (!secret)
      throw new StartupError(`There is no host link in ${data}. Start Rollcall, or check --data.`);
    return { text: hostLink(origin, secret) };
  },
};

const backup: Subcommand = {
  argument: 'file',
  help: 'Write every table, with its links and pictures, to a zip',
  async run(options, file) {
    const notes: string[] = [];
    async function approve(manifest: Manifest) {
      refuseIfUseless(manifest, file);
      const earlier = await manifestOf(file).catch(() => undefined);
      const holds = ({ id }: Failure) => earlier?.tables.some((table) => table.id === id);
      if (!manifest.unsaved.some(holds)) return;
      const aside = `${file.replace(/\.zip$/i, '')}-before-${Date.now()}.zip`;
      await rename(file, aside);
      notes.push(`The earlier backup has a table that this one lacks, so it is kept as ${aside}.`);
    }
    const manifest = await withCatalog(options, (catalog) =>
      saveBackup(catalog, file, { approve }).catch((error: unknown) => {
        if (error instanceof StartupError) throw error;
        throw new StartupError(`Could not write ${file} (${errorText(error)}).`);
      }),
    );
    const { tables, unsaved } = manifest;
    const missing = missingPicturesNote(manifest);
    if (missing) notes.push(`${missing} The backup lacks them too.`);
    const saved = `Tables saved in ${file}: ${tables.length}. It holds their links, so keep it private.`;
    return { text: [saved, ...notes].join('\n'), problems: unsaved.map(lineFor('not saved')) };
  },
};

function missingPicturesNote({ tables }: Manifest): string | undefined {
  const missing = tables.reduce((sum, { missingPictures }) => sum + missingPictures, 0);
  return missing > 0 ? `Pictures that the tables use but --data lacks: ${missing}.` : undefined;
}

/** A backup with no tables or no pictures probably read the wrong place, and must not replace a good one. */
function refuseIfUseless(manifest: Manifest, file: string): void {
  const { tables, unsaved } = manifest;
  if (tables.length === 0) {
    const lines = unsaved.map(lineFor('not saved'));
    throw new StartupError(
      [...lines, 'There are no tables to back up. Check --data or --redis.'].join('\n'),
    );
  }
  const missing = missingPicturesNote(manifest);
  if (missing && tables.every(({ pictures }) => pictures === 0) && existsSync(file))
    throw new StartupError(`${missing} ${file} is unchanged. Check --data, or name a new file.`);
}

const restoreBackup: Subcommand = {
  argument: 'file',
  help: 'Add the tables of a backup; nothing is overwritten',
  async run(options, file) {
    if (!existsSync(file)) throw new StartupError(`There is no file ${file}.`);
    const { tables, failures } = await withStores(options, (stores) => restore(stores, file)).catch(
      (error: unknown) => {
        throw error instanceof BadFile ? new StartupError(error.message) : error;
      },
    );
    const lines = tables.map(
      ({ id, name, restored }) =>
        `${id}  ${restored ? 'restored' : 'kept as it is here'}  ${printable(name)}`,
    );
    const none = failures.length > 0 ? 'No table was restored.' : 'The backup holds no tables.';
    return { text: lines.join('\n') || none, problems: failures.map(lineFor('failed')) };
  },
};

const repairData: Subcommand = {
  argument: 'folder',
  help: 'Copy all that can be saved of a damaged --data to a new folder',
  async run({ data, redis }, folder) {
    if (redis)
      throw new StartupError(
        'repair is for the embedded store. With Redis, use redis-check-aof or restore a backup.',
      );
    const { repair } = await import('./repair.ts');
    return { text: await repair(data, folder) };
  },
};

export const SUBCOMMANDS: ReadonlyMap<string, Subcommand> = new Map(
  Object.entries({
    list,
    link,
    'host-link': printHostLink,
    backup,
    restore: restoreBackup,
    repair: repairData,
  }),
);
