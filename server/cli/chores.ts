import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { Link, linkTo } from '#shared/table/seats/link.ts';
import { tableOf } from '#shared/table/table.ts';
import { BadFile } from '../assets/bad-file.ts';
import { assetsInUse } from '../assets/in-use.ts';
import { Ledger } from '../rooms/ledger.ts';
import { errorText, StartupError } from '../startup-error.ts';
import type { Store } from '../storage/store.ts';
import { pack } from '../transfer/pack.ts';
import { restore, type Vault } from '../transfer/unpack.ts';

/** A subcommand. It gives what to print. */
interface Chore {
  readonly argument?: 'id' | 'file';
  readonly help: string;
  run(vault: Vault, argument: string, origin: string): Promise<string>;
}

async function* ledgers(store: Store): AsyncGenerator<Ledger> {
  for (const id of await store.tables()) {
    const ledger = await Ledger.open(store, id);
    if (ledger) yield ledger;
  }
}

/** An imported name could hold a terminal's escape codes. */
const printable = (name: string) => name.replace(/\p{Cc}/gu, ' ');

const list: Chore = {
  help: 'List the tables: id, last change, game and name',
  async run({ store }) {
    const lines = [];
    for await (const { table, state } of ledgers(store)) {
      const { system, name } = tableOf(state.records);
      const day = new Date(state.latest).toISOString().slice(0, 10);
      lines.push(`${table}  ${day}  ${system.padEnd(10)}  ${printable(name)}`);
    }
    return lines.join('\n') || 'There are no tables here.';
  },
};

const link: Chore = {
  argument: 'id',
  help: 'Print a table’s GM link',
  async run({ store }, typed, origin) {
    // Any of the table's links will do as its id.
    const id = typed
      .trim()
      .toLowerCase()
      .replace(/^.*\/t\/|[/?#].*$/g, '');
    const secret = (await Ledger.open(store, id))?.state.records.get<Link>(Link, 'gm')?.secret;
    if (!secret) throw new StartupError(`There is no table ${id}. “rollcall list” shows them all.`);
    return linkTo(origin, id, secret);
  },
};

const backup: Chore = {
  argument: 'file',
  help: 'Write every table, with its links and pictures, to a zip',
  async run({ store, assets }, file) {
    const tables = [];
    let [found, missing] = [0, 0];
    for await (const { table, state, archive } of ledgers(store)) {
      tables.push({ name: tableOf(state.records).name, archive });
      for (const asset of assetsInUse(table, state.records))
        if (assets.has(asset)) found++;
        else missing++;
    }
    // More likely the wrong place than an empty server, and it would replace a good backup.
    if (tables.length === 0)
      throw new StartupError('There are no tables to back up. Check --data or --redis.');
    const lack = `Pictures that the tables use but --data lacks: ${missing}.`;
    if (missing > 0 && found === 0 && existsSync(file))
      throw new StartupError(`${lack} ${file} is unchanged. Check --data, or name a new file.`);
    // An earlier backup of that name stays until the new one is whole.
    const draft = `${file}.partial`;
    try {
      const zip = await pack('backup', tables, assets);
      await pipeline(zip, createWriteStream(draft, { mode: 0o600, flush: true }));
      await rename(draft, file);
    } catch (error) {
      await rm(draft, { force: true });
      throw new StartupError(`Could not write ${file} (${errorText(error)}).`);
    }
    const saved = `Tables saved in ${file}: ${tables.length}. It holds their links, so keep it private.`;
    return missing > 0 ? `${saved}\n${lack} The backup lacks them too.` : saved;
  },
};

const load: Chore = {
  argument: 'file',
  help: 'Add the tables of a backup; nothing is overwritten',
  async run(vault, file) {
    if (!existsSync(file)) throw new StartupError(`There is no file ${file}.`);
    const outcomes = await restore(vault, file).catch((error: unknown) => {
      throw error instanceof BadFile ? new StartupError(error.message) : error;
    });
    const lines = outcomes.map(
      ({ id, name, restored }) =>
        `${id}  ${restored ? 'restored' : 'kept as it is here'}  ${printable(name)}`,
    );
    return lines.join('\n') || 'The backup holds no tables.';
  },
};

export const CHORES: ReadonlyMap<string, Chore> = new Map(
  Object.entries({ list, link, backup, restore: load }),
);
