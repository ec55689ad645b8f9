import { LRUCache } from 'lru-cache';
import { createNanoEvents } from 'nanoevents';
import { artUrl } from '#app/ui/portrait.tsx';
import { sure } from '#shared/engine/kind.ts';
import { camera, SCALES } from '../camera/camera.ts';
import type { CanvasContext } from './context.ts';
import { onFontsLoaded } from './context.ts';

/** About 128 MB. */
const MOST_PIXELS = 32_000_000;

/** A cache of loaded images and of the bitmaps drawn from them. */
export class Bitmaps {
  /** One that is still loading is null. */
  readonly #images = new Map<string, HTMLImageElement | null>();
  readonly #drawn = new LRUCache<string, ImageBitmap>({
    maxSize: MOST_PIXELS,
    sizeCalculation: ({ width, height }) => width * height,
  });
  readonly #events = createNanoEvents<{ stale: () => void }>();
  /** How often an image has been asked for before it arrived. */
  #misses = 0;
  readonly #unfinished = new Set<string>();

  /** Calls `listener` when bitmaps that it has drawn are out of date. */
  readonly subscribe = (listener: () => void): (() => void) => this.#events.on('stale', listener);

  /** Draws every bitmap again once a font arrives. Returns a function that stops it. */
  follow(): () => void {
    return onFontsLoaded(() => this.#forget([...this.#drawn.keys()]));
  }

  /** Undefined until it loads; bitmaps drawn without it are then drawn again. */
  image(url: string): HTMLImageElement | undefined {
    const loaded = this.#images.get(url);
    if (loaded) return loaded;
    if (loaded === undefined) {
      const image = Object.assign(new Image(), { src: artUrl(url) });
      this.#images.set(url, null);
      image.addEventListener('load', () => {
        this.#images.set(url, image);
        this.#forget(this.#unfinished);
      });
    }
    this.#misses++;
    return undefined;
  }

  /** A picture, `pixels` square. Drawing a vector image afresh costs far more than scaling this. */
  square(url: string, pixels: number): ImageBitmap | undefined {
    const image = this.image(url);
    if (!image) return undefined;
    return this.get(`${url} ${pixels}`, () =>
      drawBitmap(1, 1, pixels, (sheet) => sheet.drawImage(image, 0, 0, 1, 1)),
    );
  }

  get(key: string, draw: () => ImageBitmap): ImageBitmap {
    const known = this.#drawn.get(key);
    if (known) return known;
    const misses = this.#misses;
    const bitmap = draw();
    if (this.#misses > misses) this.#unfinished.add(key);
    this.#drawn.set(key, bitmap);
    return bitmap;
  }

  #forget(keys: Iterable<string>): void {
    for (const key of keys) {
      this.#drawn.delete(key);
      this.#unfinished.delete(key);
    }
    this.#events.emit('stale');
  }
}

/** A canvas costs more to make than a small bitmap does. One bitmap may be drawn within another. */
const spare: OffscreenCanvas[] = [];

/** A bitmap of `width` by `height` units, each `density` pixels across. */
export function drawBitmap(
  width: number,
  height: number,
  density: number,
  paint: (context: OffscreenCanvasRenderingContext2D) => void,
) {
  const canvas = spare.pop() ?? new OffscreenCanvas(0, 0);
  // Setting a size also resets the context.
  canvas.width = Math.ceil(width * density);
  canvas.height = Math.ceil(height * density);
  const context = sure(canvas.getContext('2d') ?? undefined);
  context.scale(density, density);
  paint(context);
  spare.push(canvas);
  return canvas.transferToImageBitmap();
}

/**
 * Device pixels to a cell, rounded up in steps so that zooming seldom needs new bitmaps. One step
 * falls on `SCALES.framed`, so the initial view wastes few pixels.
 */
export function bitmapDensity(stepsPerDoubling: number, scale = camera().scale): number {
  const doublings = Math.log2(scale / SCALES.framed);
  const step = 2 ** (Math.ceil(doublings * stepsPerDoubling) / stepsPerDoubling);
  return Math.ceil(SCALES.framed * step * devicePixelRatio);
}

/** At a `zoom` of 1, copies a bitmap pixel for pixel, which is both sharpest and quickest. */
export function blit(
  context: CanvasContext,
  bitmap: ImageBitmap,
  x: number,
  y: number,
  zoom = 1,
): void {
  const ratio = devicePixelRatio;
  const [width, height] = [bitmap.width * zoom, bitmap.height * zoom];
  const [left, top] = [Math.round(x * ratio - width / 2), Math.round(y * ratio - height / 2)];
  context.drawImage(bitmap, left / ratio, top / ratio, width / ratio, height / ratio);
}
