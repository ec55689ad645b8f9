import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { Context } from '#shared/engine/context.ts';
import { sure } from '#shared/engine/kind.ts';
import { isRefusal } from '#shared/engine/result.ts';
import { MEGABYTE } from '#shared/engine/size.ts';
import type { Snapshot } from '#shared/engine/table-state.ts';
import { ANY } from '#shared/engine/viewer.ts';
import { BUNDLE_KINDS, type BundleKind, type ImportedBundle } from '#shared/protocol/bundles.ts';
import { decode as decodeStored } from '#shared/systems/migrations.ts';
import { GAMES } from '#shared/systems/registry.ts';
import {
  addBundle,
  type Bundle,
  gatherBundle,
  type Records,
  readBundle,
  rowsOf,
} from '#shared/table/bundles/bundle.ts';
import { PORTABLE } from '#shared/table/bundles/campaign.ts';
import { isShallow } from '#shared/table/import-limits.ts';
import { Picture } from '#shared/table/map/scenes/picture.ts';
import { Track } from '#shared/table/story/music/tracks.ts';
import { BODIES } from '../access/limits.ts';
import { type Assets, assetAt, type Incoming } from '../assets/assets.ts';
import { readAudio } from '../assets/audio.ts';
import { BadFile } from '../assets/bad-file.ts';
import { commitUpload, type Upload } from '../assets/commit-upload.ts';
import { DECODING_MEGABYTES, decode, LONGEST_IMAGE_SIDE } from '../assets/decoding.ts';
import { throwIfCancelled } from '../assets/receive.ts';
import { filesOf, imageIn } from '../importer/read-map.ts';
import { newSecret, systemRandom } from '../rooms/random.ts';
import type { Room } from '../rooms/room.ts';
import { FILES } from './manifest.ts';
import { addPicture, zipOf } from './pack.ts';
import { withZip, type Zip } from './zip.ts';
import { readJsonIn, readManifest } from './zipped-table.ts';

/** `megabytes` bounds the zip, packed and unpacked. The records become one commit, so they get less. */
export const BUNDLE_LIMITS = { files: 5000, megabytes: 1024, recordMegabytes: 16 };

/** Another version of the library may time a track a little differently. */
const DURATION_SLACK_MS = 1000;

const STEP_LABELS = { cast: 'importing a cast', episode: 'importing an episode' };

const pathsIn = ({ images, tracks, maps }: Bundle): string[] => [
  ...[...images.keys()].map((name) => `images/${name}`),
  ...[...tracks.keys()].map((file) => `tracks/${file}`),
  ...[...maps].map((hash) => `maps/${hash}`),
];

export interface Selection {
  readonly kind: BundleKind;
  readonly name: string;
  /** The cast's members, or one running order. */
  readonly ids: readonly string[];
}

export interface Exported {
  readonly zip: Readable;
  readonly missingPictures: number;
}

/** Zips the selected records, all that they need and their uploads. */
export function exportBundle(
  assets: Assets,
  { id: table, game, state }: Pick<Room, 'id' | 'game' | 'state'>,
  { kind, name, ids }: Selection,
): Exported {
  const play = new Context(game, state, ANY.gm, systemRandom);
  const bundle = gatherBundle(play, PORTABLE[kind], ids);
  if (!bundle.ok) throw new BadFile(bundle.reason);
  const records = Buffer.from(JSON.stringify(bundle.records));
  if (records.length > BUNDLE_LIMITS.recordMegabytes * MEGABYTE)
    throw new BadFile(
      `A file holds at most ${BUNDLE_LIMITS.recordMegabytes} MB apart from its pictures and tracks. Export this in parts.`,
      413,
    );
  const pictures = pathsIn(bundle).map((path) => ({ path, asset: assetAt(table, path) }));
  const zip = zipOf(async (add) => {
    await add(FILES.records, Readable.from(records));
    const missing = [];
    for (const { path, asset } of pictures)
      if (!asset || !(await addPicture(add, '', asset, assets))) missing.push(path);
    return { kind, game: game.rules.id, name, missing };
  });
  const lost = pictures.filter(({ asset }) => !asset || !assets.has(asset));
  return { zip, missingPictures: lost.length };
}

/**
 * Adds a cast file or an episode file to a table, in one commit that players see nothing of.
 * Throws a `BadFile`, and changes nothing, if any of it is at fault.
 */
export function importBundle(
  assets: Assets,
  path: string,
  upload: Upload,
): Promise<ImportedBundle> {
  const { room, admission } = upload;
  return withZip(path, BUNDLE_LIMITS, async (zip) => {
    const { root, format, kind, game, name, missing } = await readManifest(zip, ...BUNDLE_KINDS);
    const { rules } = room.game;
    if (game !== rules.id)
      throw new BadFile(
        `This ${kind} is for ${GAMES.get(game)?.rules.name ?? `the game “${game}”`}, and this table plays ${rules.name}.`,
      );
    const portables = PORTABLE[kind];
    const bundle = readBundle(portables, await readRecords(zip, root, format), {
      id: systemRandom.id,
      image: () => `${newSecret()}.webp`,
      track: (file) => newSecret() + extname(file),
    });
    if (!bundle.ok) throw new BadFile(bundle.reason);
    const filled = Object.entries(bundle.records).filter(([, rows]) => rows.length > 0);
    if (filled.length === 0) throw new BadFile('The file holds nothing to import.');
    const added = Object.fromEntries(
      filled.map(([kind, rows]) => [kind, rows.map(({ id }) => id)]),
    );
    const paths = pathsIn(bundle);
    const present = paths.filter((one) => !missing.includes(one));
    const answer = { kind, name, added, missingPictures: paths.length - present.length };
    const by = admission?.admitted.seat;
    const step = admission && {
      label: STEP_LABELS[kind],
      command: `${kind}.import`,
      by: by ?? null,
    };

    return assets.withScratch(async (scratch) => {
      const files: Incoming[] = [];
      for (const [n, file] of present.entries()) {
        if (upload.signal) throwIfCancelled(upload.signal);
        const folder = join(scratch, String(n));
        files.push(...(await unpackUpload(zip, root, file, folder, room.id, bundle)));
      }
      const outcome = await commitUpload(
        assets,
        upload,
        files,
        step,
        (play) => addBundle(play, portables, bundle.records) ?? answer,
      );
      if (isRefusal(outcome)) throw new BadFile(outcome.reason);
      return outcome;
    });
  });
}

const recordsShape = z.record(z.string(), z.array(z.looseObject({ id: z.string() })));

/** The records, upgraded to today's format. Only their ids are checked yet. */
async function readRecords(zip: Zip, root: string, format: number): Promise<Records> {
  const fault = new BadFile(`${FILES.records} is not a list of records. Export the file again.`);
  const json = await readJsonIn(zip, root + FILES.records, BUNDLE_LIMITS.recordMegabytes, fault);
  const records = recordsShape.safeParse(json).data;
  if (!records || !isShallow(records)) throw fault;
  try {
    return decodeStored<Snapshot>(JSON.stringify({ format, records, log: [] })).records;
  } catch {
    throw fault;
  }
}

/** Reads a picture or a track as an upload would be read, so that the table keeps nothing unchecked. */
async function unpackUpload(
  zip: Zip,
  root: string,
  path: string,
  folder: string,
  table: string,
  { images, tracks, records }: Bundle,
): Promise<Incoming[]> {
  await mkdir(folder);
  const source = join(folder, 'source');
  await pipeline(zip.read(root + path, BODIES.mapMegabytes), createWriteStream(source));
  const naming = (error: unknown): never => {
    throw error instanceof BadFile ? new BadFile(`${path}: ${error.message}`, error.status) : error;
  };
  const [category, name = ''] = path.split('/');
  if (category === 'images') {
    const target = join(folder, 'image.webp');
    const into = { side: LONGEST_IMAGE_SIDE, crop: undefined };
    await decode({ source, target, backdrop: false, into }, DECODING_MEGABYTES.image).catch(naming);
    return [[{ table, category, name: sure(images.get(name)) }, target]];
  }
  if (category === 'tracks') {
    const file = sure(tracks.get(name));
    const audio = await readAudio(source).catch(naming);
    const uses = rowsOf(records, Track).filter((track) => track.file === file);
    const isSame = ({ duration }: Track) => Math.abs(duration - audio.duration) < DURATION_SLACK_MS;
    if (extname(file) !== extname(audio.path) || !uses.every(isSame))
      throw new BadFile(`${path} is not the track that was exported. Export the file again.`);
    return [[{ table, category, name: file }, audio.path]];
  }
  const map = await imageIn(source, folder).catch(naming);
  const { hash, size } = map;
  const isSame = ({ width, height }: Picture) => width === size.width && height === size.height;
  const uses = rowsOf(records, Picture).filter(({ asset }) => asset === name);
  if (hash !== name || !uses.every(isSame))
    throw new BadFile(`${path} is not the map that was exported. Export the file again.`);
  return filesOf(table, map);
}
