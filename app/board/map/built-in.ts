import { createNanoEvents } from 'nanoevents';
import { artUrl } from '#app/ui/portrait.tsx';
import type { Grid } from '#shared/grid/grid.ts';
import { camera, SCALES } from '../camera/camera.ts';
import { bitmapDensity } from '../canvas/bitmaps.ts';
import type { CanvasContext } from '../canvas/context.ts';

/** The longest side of a canvas that every phone allows. */
const MOST_ACROSS = 4096;

const events = createNanoEvents<{ drawn: () => void }>();

/** Calls `listener` whenever a bitmap of the map is ready. */
export const onBuiltInDrawn = (listener: () => void) => events.on('drawn', listener);

/** A vector map as bitmaps. They are slow to make, and the browser makes them on another thread. */
class MapBitmaps {
  readonly url: string;
  readonly #loaded: Promise<HTMLImageElement>;
  /** By size. One that is still being made is null. */
  readonly #made = new Map<string, ImageBitmap | null>();
  #last: ImageBitmap | undefined;

  constructor(url: string) {
    const image = Object.assign(new Image(), { src: artUrl(url) });
    this.url = url;
    this.#loaded = image.decode().then(() => image);
  }

  /** The map at `density` pixels to a cell. Until that is made, the last one stands in. */
  at({ width, height }: Grid, density: number): ImageBitmap | undefined {
    const pixels = Math.min(density, MOST_ACROSS / Math.max(width, height));
    const [across, down] = [Math.ceil(width * pixels), Math.ceil(height * pixels)];
    const size = `${across}×${down}`;
    if (!this.#made.has(size)) this.#make(size, across, down).catch(() => (latest = undefined));
    this.#last = this.#made.get(size) ?? this.#last;
    return this.#last;
  }

  async #make(size: string, resizeWidth: number, resizeHeight: number): Promise<void> {
    this.#made.set(size, null);
    this.#last = await createImageBitmap(await this.#loaded, { resizeWidth, resizeHeight });
    this.#made.set(size, this.#last);
    events.emit('drawn');
  }
}

/** It outlives a board, which is replaced whenever its scene is edited. */
let latest: MapBitmaps | undefined;

function bitmapsOf(url: string): MapBitmaps {
  if (latest?.url !== url) latest = new MapBitmaps(url);
  return latest;
}

/** Starts drawing the bitmap that the initial view most likely needs, before the board exists. */
export function prepareBuiltIn(url: string, grid: Grid): void {
  bitmapsOf(url).at(grid, bitmapDensity(1, SCALES.framed));
}

export function paintBuiltIn(context: CanvasContext, grid: Grid, url: string): void {
  const bitmap = bitmapsOf(url).at(grid, bitmapDensity(1));
  const { x, y, scale } = camera();
  if (bitmap) context.drawImage(bitmap, x, y, grid.width * scale, grid.height * scale);
}
