import { stat } from 'node:fs/promises';
import type { Metadata } from 'sharp';
import { MEGABYTE } from '#shared/engine/size.ts';
import { runInChild } from '../child-process.ts';
import { serialQueue } from '../scheduling.ts';
import { BadFile } from './bad-file.ts';
import { type Conversion, convert, openUpright } from './conversion.ts';
import { isAnimatedPngOrAvif, whyNotAPicture } from './file-kinds.ts';

export const MOST_MEGAPIXELS = 200;
/** In pixels. A long, thin picture has few pixels but many tiles. */
export const LONGEST_SIDE = 100_000;
/** In pixels. No picture but a map is kept any larger. */
export const LONGEST_IMAGE_SIDE = 2560;
/** The most memory that decoding one upload may take, in megabytes. */
export const DECODING_MEGABYTES = { map: 512, image: 256 };

/**
 * The allocator keeps much of what a decoder frees, so one large picture after another would add up.
 * A picture that takes more than this is decoded in a process of its own, which gives it all back.
 */
const MOST_IN_PROCESS = 48 * MEGABYTE;
const CHILD_TIMEOUT_MS = 5 * 60_000;

/** One upload is decoded at a time. That bounds memory, and leaves threads free for the store. */
export const decodingQueue = serialQueue();

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Decoded {
  /** The size after any EXIF rotation. */
  readonly size: Size;
  /** What was left out, worded for the sender. */
  readonly notes: readonly string[];
}

/**
 * Converts an uploaded picture, or says why the file is not one.
 * A picture that would take more than `megabytes` of memory is refused by its header.
 */
export function decode(conversion: Conversion, megabytes: number): Promise<Decoded> {
  const path = conversion.source;
  return decodingQueue(async () => {
    const metadata = await (await openUpright(path)).metadata().catch(async () => {
      throw new BadFile(await whyNotAPicture(path));
    });
    const { autoOrient: size, compression, delay = [] } = metadata;
    if (compression === 'hevc') throw new BadFile('This is a HEIC photo. Export it as JPEG.');
    const cost = checkedCost(metadata, (await stat(path)).size, megabytes);
    const error = await (cost > MOST_IN_PROCESS ? convertInChild : convert)(conversion);
    if (error !== null)
      throw /No space left|Permission denied/.test(error) ? new Error(error) : new BadFile(DAMAGED);
    const animated = delay.length > 1 || (await isAnimatedPngOrAvif(path));
    return { size, notes: animated ? [ANIMATED] : [] };
  });
}

async function convertInChild(conversion: Conversion): Promise<string | null> {
  const outcome = await runInChild<{ error: string | null }>(
    import.meta.url,
    'conversion-process',
    [JSON.stringify(conversion)],
    // This makes glibc give large blocks back between the two passes over a transparent picture.
    { env: { ...process.env, MALLOC_MMAP_THRESHOLD_: '131072' }, timeout: CHILD_TIMEOUT_MS },
  );
  if ('message' in outcome) return outcome.message.error;
  if (outcome.failure === 'crash')
    throw new BadFile(
      'The picture reader crashed. Save the picture again as a PNG or JPEG. If that fails too, ask the host to look at the server’s output.',
    );
  throw new BadFile('The picture is too much for this server to open. Scale it down.', 413);
}

/** The bytes of memory that decoding will take. Throws a `BadFile` if the picture is past a limit. */
function checkedCost(metadata: Metadata, fileBytes: number, megabytes: number): number {
  const { width, height } = metadata.autoOrient;
  const tooLarge = (why: string) =>
    new BadFile(`The picture is ${width} × ${height} pixels, which is ${why}`, 413);
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw tooLarge(`over ${MOST_MEGAPIXELS} megapixels. Scale it down.`);
  if (Math.max(width, height) > LONGEST_SIDE)
    throw tooLarge(`over ${LONGEST_SIDE} a side. Scale it down.`);

  const { rows, whole } = memoryToDecode(metadata, fileBytes);
  const budget = megabytes * MEGABYTE;
  if (rows + whole <= budget) return rows + whole;
  const advice =
    rows > budget
      ? 'Scale it down.'
      : 'Scale it down, or save it as a JPEG that is not progressive or a PNG that is not interlaced.';
  throw tooLarge(`too large to open as ${kindOf(metadata)}. ${advice}`);
}

/** How many rows libvips holds while it streams a picture, as measured. */
const ROWS_HELD = 2200;
/** The bytes a pixel that these decoders take, as measured. They cannot stream. */
const BYTES_PER_PIXEL: Partial<Record<Metadata['format'], number>> = { webp: 9, gif: 9, heif: 28 };

/** Estimates the peak in bytes: the rows being worked on, and all that must be held whole. */
function memoryToDecode(metadata: Metadata, fileBytes: number) {
  const { format, width, height, channels, depth, isProgressive, orientation = 1 } = metadata;
  const pixelBytes = channels * (depth === 'uchar' ? 1 : 2);
  // A progressive JPEG is held as 16-bit coefficients, and an interlaced PNG as pixels.
  const interlaced = format === 'jpeg' ? channels * 2 : pixelBytes;
  const decoding = BYTES_PER_PIXEL[format] ?? (isProgressive ? interlaced : 0);
  const turning = orientation > 1 ? pixelBytes : 0;
  const file = format in BYTES_PER_PIXEL ? fileBytes : 0;
  return {
    rows: Math.max(width, metadata.autoOrient.width) * ROWS_HELD * Math.max(4, pixelBytes),
    whole: width * height * (decoding + turning) + file,
  };
}

function kindOf({ format, isProgressive, orientation = 1 }: Metadata): string {
  if (format === 'heif') return 'an AVIF';
  if (format === 'webp') return 'a WebP';
  if (format === 'gif') return 'a GIF';
  if (isProgressive) return format === 'jpeg' ? 'a progressive JPEG' : 'an interlaced PNG';
  return orientation > 1 ? 'a photo that must be turned upright' : `a ${format.toUpperCase()}`;
}

const ANIMATED = 'The picture is animated. Only its first frame is shown.';
const DAMAGED = 'The picture is cut off or damaged. Save or download it again.';
