import type { Alignment } from '#shared/table/map/scenes/alignment.ts';
import type { Size } from '../../assets/decoding.ts';
import { runInChild } from '../../child-process.ts';
import { serialQueue } from '../../scheduling.ts';

/** A picture, and the folder that it was cut into. */
export interface TiledPicture {
  readonly tiles: string;
  readonly size: Size;
}

export interface FoundGrid extends Alignment {
  /** False if it is only the best guess. */
  readonly sure: boolean;
}

/** In the pixels that are examined. It is above the 8 of JPEG's blocks. */
export const SMALLEST_CELL = 12;
/** Along the shorter side. */
export const FEWEST_CELLS = 4;

const TIMEOUT_MS = 30_000;
const enqueue = serialQueue();

/** Looks for a printed square grid, in a process of its own so that no table waits. */
export async function findGrid({ tiles, size }: TiledPicture): Promise<FoundGrid | undefined> {
  if (Math.min(size.width, size.height) < FEWEST_CELLS * SMALLEST_CELL) return undefined;
  const args = [JSON.stringify({ tiles, size })];
  const outcome = await enqueue(() =>
    runInChild<{ grid?: FoundGrid }>(import.meta.url, 'grid-process', args, {
      timeout: TIMEOUT_MS,
    }),
  );
  return 'message' in outcome ? outcome.message.grid : undefined;
}
