import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { FORMAT } from '#shared/engine/commit.ts';
import type { TableState } from '#shared/engine/table-state.ts';
import { isLocked } from '#shared/table/core/seats/link.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import type { Asset, Assets } from '../assets/assets.ts';
import { assetsInUse } from '../assets/usage.ts';
import { errorCode } from '../errors.ts';
import type { TableHistory } from '../rooms/table-history.ts';
import { type BundleManifest, type Failure, FILES, failureOf, type Manifest } from './manifest.ts';
import { scrubCommit, scrubRecords } from './scrub.ts';

const CHUNK = 64 * 1024;

/** An open table, such as a room or a commit log. */
export interface Packable {
  readonly state: TableState;
  readonly history: TableHistory;
}

/** Resolves once the zip has taken the file. If `content` fails, the file ends there and this rejects. */
type AddFile = (name: string, content: AsyncIterable<unknown>, level?: number) => Promise<void>;

export const countMissingPictures = ({ state, history }: Packable, assets: Assets): number =>
  assetsInUse(history.table, state.records).filter((asset) => !assets.has(asset)).length;

/** One table without its secrets. The stream fails if the table cannot be read whole. */
export const packExport = (table: Packable, assets: Assets): Readable =>
  zipOf(async (add) => ({
    kind: 'export',
    tables: [await addTable(add, 'export', table, assets)],
    unsaved: [],
  }));

/** Every table that can be read whole. The manifest names the others. */
export const packBackup = (source: AsyncIterable<Packable | Failure>, assets: Assets): Readable =>
  zipOf(async (add, signal) => {
    const tables = [];
    const unsaved = [];
    for await (const table of source) {
      signal.throwIfAborted();
      if ('reason' in table) unsaved.push(table);
      else
        try {
          tables.push(await addTable(add, 'backup', table, assets));
        } catch (error) {
          unsaved.push(failureOf(table.history.table, error));
        }
    }
    return { kind: 'backup', tables, unsaved };
  });

/** Zips files as the reader takes the bytes. The manifest comes last, when it is known what was saved. */
export function zipOf(
  fill: (add: AddFile, signal: AbortSignal) => Promise<Omit<Manifest, 'format'> | BundleManifest>,
): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const fail = (error: Error) => output.destroy(error);
  zip.on('error', fail);
  const reader = new AbortController();
  const { signal } = reader;
  output.on('close', () => reader.abort());

  const add: AddFile = async (name, content, compressionLevel = 3) => {
    const errors: unknown[] = [];
    async function* untilFailure() {
      try {
        yield* content;
      } catch (error) {
        errors.push(error);
      }
    }
    const stream = Readable.from(untilFailure());
    zip.addReadStream(stream, name, { compressionLevel });
    await finished(stream, { signal }).finally(() => stream.destroy());
    if (errors.length > 0) throw errors[0];
  };

  fill(add, signal)
    .then((manifest) => {
      const text = JSON.stringify({ format: FORMAT, ...manifest }, null, 2);
      zip.addBuffer(Buffer.from(text), FILES.manifest);
      zip.end();
    })
    .catch(fail);
  return output;
}

async function addTable(add: AddFile, kind: Manifest['kind'], table: Packable, assets: Assets) {
  const { history, state } = table;
  const id = history.table;
  const { name } = tableOf(state.records);
  const locked = isLocked(state.records);
  const missingPictures = countMissingPictures(table, assets);
  await add(`${id}/${FILES.history}`, chunked(historyLines(history, kind)));
  await add(`${id}/${FILES.state}`, chunked(lastState(history)));
  const pictures = await assets.list(id);
  for (const asset of pictures) await addPicture(add, `${id}/`, asset, assets);
  return { id, name, commits: history.length, locked, pictures: pictures.length, missingPictures };
}

/** Says whether the picture was there to add. The GM may free an unused one at any time. */
export async function addPicture(add: AddFile, folder: string, asset: Asset, assets: Assets) {
  const file = createReadStream(assets.pathOf(asset));
  try {
    await once(file, 'open');
    await add(`${folder}${asset.category}/${asset.name}`, file, 0);
    return true;
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    return false;
  } finally {
    file.destroy();
  }
}

async function* chunked(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let chunk = '';
  for await (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

async function* historyLines(
  history: TableHistory,
  kind: Manifest['kind'],
): AsyncGenerator<string> {
  let count = 0;
  for await (const commit of history.all()) {
    count++;
    yield `${JSON.stringify(kind === 'export' ? scrubCommit(commit) : commit)}\n`;
  }
  if (count !== history.length)
    throw new Error(`Only ${count} of its ${history.length} changes could be read.`);
}

/** A record to a line, since all of them together may be too long for one string. */
async function* lastState(history: TableHistory): AsyncGenerator<string> {
  const { records } = await history.stateAt(Infinity);
  const comma = (n: number) => (n > 0 ? ',' : '');
  yield '{';
  for (const [n, [kind, rows]] of Object.entries(scrubRecords(records.toJSON())).entries()) {
    yield `${comma(n)}\n ${JSON.stringify(kind)}: [`;
    for (const [n, row] of rows.entries()) yield `${comma(n)}\n  ${JSON.stringify(row)}`;
    yield '\n ]';
  }
  yield '\n}\n';
}
