import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline as connect, Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import split from 'split2';
import { z } from 'zod';
import { type Commit, FORMAT } from '#shared/engine/commit.ts';
import { NewerFormatError } from '#shared/engine/migration.ts';
import { decode } from '#shared/systems/migrations.ts';
import { MEGABYTE } from '../access/limits.ts';
import { type Asset, type Assets, assetAt } from '../assets/assets.ts';
import { BadFile } from '../assets/bad-file.ts';
import { FILES, type Manifest, manifestSchema } from './manifest.ts';
import type { Zip } from './zip.ts';

export const MEGABYTES = { manifest: 16, commit: 16, history: 512 };

const NEWER = 'This zip is from a newer Rollcall. Upgrade the server to open it.';

const OTHER_KIND = {
  export: 'This is a backup of a whole server. Its host can load it with “rollcall restore”.',
  backup: 'This is one table’s export. Import it from the front page.',
};

/** One table in a zip. */
export class Parcel {
  readonly id: string;
  readonly name: string;
  readonly #length: number;
  readonly #zip: Zip;
  readonly #folder: string;

  private constructor(zip: Zip, root: string, { id, name, commits }: Manifest['tables'][number]) {
    this.id = id;
    this.name = name;
    this.#length = commits;
    this.#zip = zip;
    this.#folder = `${root}${id}/`;
  }

  /** A zip that was unpacked and packed again has a folder around it, and files of the desktop's own. */
  static async allIn(zip: Zip, kind: Manifest['kind']): Promise<Parcel[]> {
    const path = zip.names.find((name) => `/${name}`.endsWith(`/${FILES.manifest}`));
    const foreign = new BadFile(
      `This zip is not from Rollcall: it has no valid ${FILES.manifest}.`,
    );
    if (!path) throw foreign;
    const content = await json(zip.read(path, MEGABYTES.manifest)).catch((error: unknown) => {
      throw error instanceof BadFile ? error : foreign;
    });
    if (z.object({ format: z.number().gt(FORMAT) }).safeParse(content).success)
      throw new BadFile(NEWER);
    const manifest = manifestSchema.safeParse(content).data;
    if (!manifest) throw foreign;
    if (manifest.kind !== kind) throw new BadFile(OTHER_KIND[kind]);
    const root = path.slice(0, -FILES.manifest.length);
    return manifest.tables.map((table) => new Parcel(zip, root, table));
  }

  /** Oldest first, each with its length in the file. Their shapes are unchecked. */
  async *commits(mostMegabytes?: number): AsyncGenerator<{ commit: Commit; bytes: number }> {
    const source = Readable.from(this.#zip.read(this.#folder + FILES.history, mostMegabytes), {
      objectMode: false,
    });
    const lines = connect(source, split({ maxLength: MEGABYTES.commit * MEGABYTE }), () => {});
    let count = 0;
    try {
      for await (const line of lines) {
        const text = String(line).trim();
        if (text === '') continue;
        const commit = decode<Commit>(text);
        count++;
        yield { commit, bytes: text.length };
      }
    } catch (error) {
      if (error instanceof BadFile) throw error;
      if (error instanceof NewerFormatError) throw new BadFile(NEWER);
      throw new BadFile(
        `Line ${count + 1} of ${FILES.history} is not JSON, or is over ${MEGABYTES.commit} MB.`,
      );
    }
    if (count !== this.#length)
      throw new BadFile(`${FILES.history} has ${count} commits and should have ${this.#length}.`);
  }

  /** Unpacks the pictures into a scratch folder, and gives where each belongs and where it is. */
  async pictures(table: string, scratch: string): Promise<Parameters<Assets['keep']>[]> {
    const found: [Asset, string][] = [];
    for (const name of this.#zip.names) {
      const asset =
        name.startsWith(this.#folder) && assetAt(table, name.slice(this.#folder.length));
      if (!asset) continue;
      const path = join(scratch, `${table}-${asset.shelf}-${asset.name}`);
      await pipeline(this.#zip.read(name), createWriteStream(path));
      found.push([asset, path]);
    }
    return found;
  }
}
