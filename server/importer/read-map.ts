import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { openingOf, type Size } from '../assets/decoding.ts';
import { cutTiles } from '../assets/pyramid.ts';
import { readApart } from './read-apart.ts';
import type { Plan } from './universal-vtt.ts';

/** A picture that decoded to its end. Its files are still in the scratch folder. */
export interface Art {
  readonly hash: string;
  readonly size: Size;
  readonly source: string;
  readonly tiles: string;
}

export type MapFile =
  | { readonly plan: Plan; readonly art: Art | undefined }
  | { readonly plan: undefined; readonly art: Art };

/** Opens an upload as what its content shows it to be: a Universal VTT file, or a picture. */
export async function readMap(upload: string, scratch: string): Promise<MapFile> {
  if (!(await openingOf(upload)).startsWith('{'))
    return { plan: undefined, art: await artIn(upload, scratch) };
  const picture = join(scratch, 'picture');
  const { plan, hasPicture } = await readApart(upload, picture);
  return { plan, art: hasPicture ? await artIn(picture, scratch) : undefined };
}

async function artIn(source: string, scratch: string): Promise<Art> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(source), hash);
  return { source, hash: hash.digest('hex'), ...(await cutTiles(source, scratch)) };
}
