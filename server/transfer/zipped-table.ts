import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { type Commit, FORMAT } from '#shared/engine/commit.ts';
import { NewerFormatError } from '#shared/engine/migration.ts';
import { decode } from '#shared/systems/migrations.ts';
import { type Asset, type Assets, assetAt } from '../assets/assets.ts';
import { BadFile } from '../assets/bad-file.ts';
import { footprintOfJson } from './footprint.ts';
import { bundleManifestSchema, FILES, type Manifest, manifestSchema } from './manifest.ts';
import type { Zip } from './zip.ts';

const MANIFEST_MEGABYTES = 16;
const NEWLINE = 0x0a;

const NEWER = 'This zip is from a newer Rollcall. Upgrade the server to open it.';

/** What to do with each kind of zip, for someone who has brought it to the wrong place. */
const WHERE_TO_OPEN = {
  backup: 'This is a backup of a whole server. Its host can load it with “rollcall restore”.',
  export: 'This is one table’s export. Import it from the front page.',
  cast: 'This is a cast file. A GM imports it at their table, in the Cast tab.',
  episode: 'This is an episode file. A GM imports it at their table, in the Episode tab.',
};

const anyManifest = z.discriminatedUnion('kind', [manifestSchema, bundleManifestSchema]);
type AnyManifest = z.infer<typeof anyManifest>;

type ManifestOf<Kind> = Kind extends Manifest['kind'] ? Manifest : Exclude<AnyManifest, Manifest>;

const isOfKind = <Kind extends AnyManifest['kind']>(
  manifest: AnyManifest,
  kinds: readonly Kind[],
): manifest is ManifestOf<Kind> => kinds.some((kind) => kind === manifest.kind);

/** Reads a file that must be JSON, and throws `fault` if it is not. */
export const readJsonIn = (zip: Zip, path: string, megabytes: number, fault: BadFile) =>
  json(zip.read(path, megabytes)).catch((error: unknown) => {
    throw error instanceof BadFile ? error : fault;
  });

/** A zip that was unpacked and packed again has a folder around it, which is `root`. */
export async function readManifest<Kind extends AnyManifest['kind']>(zip: Zip, ...kinds: Kind[]) {
  const path = zip.names.find((name) => `/${name}`.endsWith(`/${FILES.manifest}`));
  const foreign = new BadFile(`This zip is not from Rollcall: it has no valid ${FILES.manifest}.`);
  if (!path) throw foreign;
  const content = await readJsonIn(zip, path, MANIFEST_MEGABYTES, foreign);
  if (z.object({ format: z.number().gt(FORMAT) }).safeParse(content).success)
    throw new BadFile(NEWER);
  const manifest = anyManifest.safeParse(content).data;
  if (!manifest) throw foreign;
  if (!isOfKind(manifest, kinds)) throw new BadFile(WHERE_TO_OPEN[manifest.kind]);
  return { ...manifest, root: path.slice(0, -FILES.manifest.length) };
}

/** One table in a zip. */
export class ZippedTable {
  readonly id: string;
  readonly name: string;
  readonly #length: number;
  readonly #zip: Zip;
  readonly #folder: string;

  constructor(zip: Zip, root: string, { id, name, commits }: Manifest['tables'][number]) {
    this.id = id;
    this.name = name;
    this.#length = commits;
    this.#zip = zip;
    this.#folder = `${root}${id}/`;
  }

  /**
   * Oldest first, each with the memory that it takes. Their shapes are unchecked.
   * `check` is called with that estimate as a line is read, and may throw before it is parsed.
   */
  async *commits(
    check: (footprint: number) => void = () => {},
  ): AsyncGenerator<{ commit: Commit; footprint: number }> {
    let count = 0;
    for await (const { text, footprint } of this.#lines(check)) {
      if (text !== '') yield { commit: commitIn(text, ++count), footprint };
    }
    if (count !== this.#length)
      throw new BadFile(`${FILES.history} has ${count} commits and should have ${this.#length}.`);
  }

  /** The pictures that the zip has for this table, as assets of `table`. */
  pictures(table: string): Asset[] {
    return this.#zip.names
      .filter((name) => name.startsWith(this.#folder))
      .flatMap((name) => assetAt(table, name.slice(this.#folder.length)) ?? []);
  }

  /** Checks a picture in a scratch folder, and then keeps it. */
  async unpackPicture(asset: Asset, assets: Assets, scratch: string): Promise<void> {
    const path = join(scratch, 'picture');
    const content = this.#zip.read(`${this.#folder}${asset.category}/${asset.name}`);
    await pipeline(content, createWriteStream(path));
    await assets.keep(asset, path);
  }

  async *#lines(check: (footprint: number) => void) {
    let pieces: Buffer[] = [];
    let footprint = 0;
    function take(piece: Buffer) {
      pieces.push(piece);
      footprint += footprintOfJson(piece);
      check(footprint);
    }
    function finish() {
      const line = { text: Buffer.concat(pieces).toString().trim(), footprint };
      [pieces, footprint] = [[], 0];
      return line;
    }
    for await (const chunk of this.#zip.read(this.#folder + FILES.history)) {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        if (end > start) take(chunk.subarray(start, end));
        if (pieces.length > 0) yield finish();
        start = end + 1;
      }
      take(chunk.subarray(start));
    }
    yield finish();
  }
}

function commitIn(text: string, line: number): Commit {
  try {
    return decode<Commit>(text);
  } catch (error) {
    if (error instanceof NewerFormatError) throw new BadFile(NEWER);
    throw new BadFile(`Line ${line} of ${FILES.history} is not JSON.`);
  }
}
