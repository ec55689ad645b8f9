import { createReadStream } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { FORMAT } from '#shared/engine/commit.ts';
import { viewsOf } from '#shared/engine/projection.ts';
import { ANY } from '#shared/engine/viewer.ts';
import { tableOf } from '#shared/table/table.ts';
import type { Assets } from '../assets/assets.ts';
import type { Archive } from '../rooms/archive.ts';
import { FILES, type Manifest } from './manifest.ts';
import { scrubCommit, scrubRecords } from './scrub.ts';

const CHUNK = 64 * 1024;

/** Zips tables as the reader takes the bytes, so memory holds one table's state at most. */
export async function pack(kind: Manifest['kind'], archives: readonly Archive[], assets: Assets) {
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

  const tables: Manifest['tables'] = [];
  for (const archive of archives) {
    const { table: id, length: commits } = archive;
    add(`${id}/${FILES.history}`, () => Readable.from(history(archive, kind)));
    add(`${id}/${FILES.state}`, () =>
      Readable.from(
        (async function* () {
          const { records } = await archive.stateAt(Infinity);
          tables.push({ id, name: tableOf(viewsOf(records, ANY.gm)).name, commits });
          yield JSON.stringify(scrubRecords(records.toJSON()), null, 1);
        })(),
      ),
    );
    for (const asset of await assets.list(id))
      add(`${id}/${asset.shelf}/${asset.name}`, () => createReadStream(assets.pathOf(asset)), 0);
  }
  // Last, by when every table has put its name in.
  add(FILES.manifest, () =>
    Readable.from([JSON.stringify({ format: FORMAT, kind, tables } satisfies Manifest, null, 2)]),
  );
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
