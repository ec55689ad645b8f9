import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { startsAsJson } from '#shared/table/map/scenes/imported-map.ts';
import type { Incoming } from '../assets/assets.ts';
import { BadFile } from '../assets/bad-file.ts';
import type { Decoded } from '../assets/decoding.ts';
import { firstBytes } from '../assets/file-kinds.ts';
import { cutTiles } from '../assets/pyramid.ts';
import { runInChild } from '../child-process.ts';
import { serialQueue } from '../scheduling.ts';
import type { Plan } from './plan.ts';
import type { Report } from './vtt-process.ts';

const TOO_INTRICATE =
  'The map file takes too much time or memory to read. Export it in parts, or as a picture.';
const CRASHED =
  'The map reader crashed. Export the map as a PNG or JPEG and upload that, then draw its walls here. The host can find the cause in the server’s output.';

const enqueue = serialQueue();

/** Reads a map file in a process of its own, so that no file can stall or exhaust the server. */
async function readInChild(source: string, pictureTarget: string) {
  const limits = { execArgv: ['--max-old-space-size=1024'], timeout: 60_000 };
  const outcome = await enqueue(() =>
    runInChild<Report>(import.meta.url, 'vtt-process', [source, pictureTarget], limits),
  );
  if ('failure' in outcome)
    throw outcome.failure === 'limit' ? new BadFile(TOO_INTRICATE, 413) : new BadFile(CRASHED);
  const report = outcome.message;
  if ('refusal' in report) throw new BadFile(report.refusal, report.status);
  return report;
}

/** A picture that decoded to its end. Its files are still in the scratch folder. */
export interface MapImage extends Decoded {
  readonly hash: string;
  readonly source: string;
  readonly tiles: string;
}

/** A map is kept as it was uploaded, and as tiles. */
export const filesOf = (table: string, { hash: name, source, tiles }: MapImage): Incoming[] => [
  [{ table, category: 'maps', name }, source],
  [{ table, category: 'tiles', name }, tiles],
];

export type MapFile =
  | { readonly plan: Plan; readonly image: MapImage | undefined }
  | { readonly plan: undefined; readonly image: MapImage };

/** Opens an upload as what its content shows it to be: a map file in JSON, or a picture. */
export async function readMap(upload: string, scratch: string): Promise<MapFile> {
  if (!startsAsJson(legacyHookDecode(await firstBytes(upload))))
    return { plan: undefined, image: await imageIn(upload, scratch) };
  const picture = join(scratch, 'picture');
  const { plan, hasPicture } = await readInChild(upload, picture);
  return { plan, image: hasPicture ? await imageIn(picture, scratch) : undefined };
}

export async function imageIn(source: string, scratch: string): Promise<MapImage> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(source), hash);
  return { source, hash: hash.digest('hex'), ...(await cutTiles(source, scratch)) };
}
