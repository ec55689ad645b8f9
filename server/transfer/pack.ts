import { createReadStream } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { FORMAT } from '#shared/engine/commit.ts';
import type { Assets } from '../assets/assets.ts';
import type { Archive } from '../rooms/archive.ts';
import { FILES, type Manifest } from './manifest.ts';
import { scrubCommit, scrubRecords } from './scrub.ts';

const CHUNK = 64 * 1024;

export interface Packable {
  readonly name: string;
  readonly archive: Archive;
}

/** Zips tables as the reader takes the bytes, so memory holds one table's state at most. */
export async function pack(kind: Manifest['kind'], tables: readonly Packable[], assets: Assets) {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const fail = (error: Error) => output.destroy(error);
  zip.on('error', fail);
  let current: Readable | undefined;
  output.on('close', () => current?.destroy());
  const add = (name: string, open: () => Readable, compressionLevel = 3) =>
    zip.addReadStreamLazy(name, { compressionLevel }, (give) => {
      current = open().on('error', fail);
      give(null, current);
    });

  const listed = tables.map(({ name, archive }) => ({
    id: archive.table,
    name,
    commits: archive.length,
  }));
  const manifest: Manifest = { format: FORMAT, kind, tables: listed };
  add(FILES.manifest, () => Readable.from([JSON.stringify(manifest, null, 2)]));
  for (const { archive } of tables) {
    const id = archive.table;
    add(`${id}/${FILES.history}`, () => Readable.from(history(archive, kind)));
    add(`${id}/${FILES.state}`, () => Readable.from(lastState(archive)));
    for (const asset of await assets.list(id))
      add(`${id}/${asset.shelf}/${asset.name}`, () => createReadStream(assets.pathOf(asset)), 0);
  }
  zip.end();
  return output;
}

async function* history(archive: Archive, kind: Manifest['kind']): AsyncGenerator<string> {
  let lines = '';
  for await (const commit of archive.after(-Infinity)) {
    lines += `${JSON.stringify(kind === 'export' ? scrubCommit(commit) : commit)}\n`;
    if (lines.length < CHUNK) continue;
    yield lines;
    lines = '';
  }
  yield lines;
}

async function* lastState(archive: Archive): AsyncGenerator<string> {
  const { records } = await archive.stateAt(Infinity);
  yield JSON.stringify(scrubRecords(records.toJSON()), null, 1);
}
