import { open } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import type { Sharp } from 'sharp';
import { lane } from '../lane.ts';
import { BadFile } from './bad-file.ts';

export const MOST_MEGAPIXELS = 200;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Loaded on first use, which keeps the start quick. Only decoders of plain pictures may run. */
export async function imaging() {
  const { default: sharp } = await import('sharp');
  if (!configured) {
    configured = true;
    sharp.cache(false);
    sharp.block({ operation: ['VipsForeignLoad'] });
    sharp.unblock({ operation: DECODERS.map((name) => `VipsForeignLoad${name}`) });
  }
  return sharp;
}

const DECODERS = ['Png', 'Jpeg', 'Webp', 'Nsgif', 'Heif'];
let configured = false;

/** One upload is decoded at a time. That bounds memory, and leaves threads free for the store. */
const inTurn = lane();

/** A file's first characters, past any byte order mark and white space. */
export async function openingOf(path: string): Promise<string> {
  return (await text((await open(path)).createReadStream({ end: 4095 }))).trimStart();
}

/** Hands `work` an uploaded picture, upright, or says why the file is not one. */
export function decode<T>(path: string, work: (picture: Sharp, size: Size) => Promise<T>) {
  return inTurn(async () => {
    const sharp = await imaging();
    const picture = sharp(path, { autoOrient: true, limitInputPixels: false, failOn: 'error' });
    const { autoOrient: size, compression } = await picture.metadata().catch(async () => {
      throw new BadFile((await openingOf(path)).includes('<svg') ? SVG : UNKNOWN);
    });
    if (compression === 'hevc') throw new BadFile('This is a HEIC photo. Export it as JPEG.');
    if (size.width * size.height > MOST_MEGAPIXELS * 1e6) {
      const excess = `${size.width} × ${size.height} pixels, which is over ${MOST_MEGAPIXELS} megapixels`;
      throw new BadFile(`The picture is ${excess}. Scale it down.`, 413);
    }
    return work(picture, size).catch((error: unknown) => {
      throw /No space left|Permission denied/.test(String(error)) ? error : new BadFile(DAMAGED);
    });
  });
}

const SVG = 'This is an SVG drawing. Export it as PNG, JPEG or WebP.';
const UNKNOWN =
  'This is not a PNG, JPEG, WebP, GIF or AVIF picture, or it is cut off. Save or download it again.';
const DAMAGED = 'The picture is cut off or damaged. Save or download it again.';
