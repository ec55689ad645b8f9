import { shallowEqual } from 'fast-equals';
import { LRUCache } from 'lru-cache';
import { createNanoEvents } from 'nanoevents';
import { create } from 'zustand';
import type { Seat } from '#shared/client/index.ts';
import { memoize } from '#shared/engine/memoize.ts';
import { boxAround } from '#shared/geometry/box.ts';
import { chunksUnder } from '#shared/geometry/chunk.ts';
import { Explored, exploredIn } from '#shared/table/map/fog/explored.ts';
import { tileVersion } from '#shared/table/map/fog/tile-version.ts';
import { fromPixel } from '#shared/table/map/scenes/alignment.ts';
import {
  type PictureView,
  TILE,
  type Tile,
  tilePath,
  topLevel,
} from '#shared/table/map/scenes/picture.ts';
import { chunkId, sceneVisibility } from '#shared/table/map/scenes/scene.ts';

/** About 100 MB, and twice what a large screen shows at once. */
const MOST_KEPT = 100;
/** A screenful, so that the link stays full while the page is busy. */
const MOST_AT_ONCE = 12;
const RETRY_MS = 2000;

const keyOf = ({ id, edition }: PictureView, tile: Tile) => `${edition}${tilePath(id, tile)}`;

/** Why the server cannot show a picture, by its edition: it was deleted, or cannot be read. */
export const useLostPictures = create<Readonly<Record<string, string | undefined>>>(() => ({}));

export const isLost = ({ edition }: PictureView): boolean =>
  useLostPictures.getState()[edition] !== undefined;

/** Two opposite corners, on the map. */
export function cornersOf(picture: PictureView, { level, column, row }: Tile) {
  const side = TILE * 2 ** level;
  return [0, 1].map((far) =>
    fromPixel(picture, {
      x: Math.min(picture.width, (column + far) * side),
      y: Math.min(picture.height, (row + far) * side),
    }),
  );
}

/** The one tile that holds the whole picture. */
export const overviewOf = (picture: PictureView): Tile => ({
  level: topLevel(picture),
  column: 0,
  row: 0,
});

const seesAll = ({ views, viewer }: Seat, { id }: PictureView) =>
  sceneVisibility(views, viewer, id) === 'all';

/** The views that a tile's pixels depend on. Once any of them changes, the tile is fetched again. */
function dependenciesOf(seat: Seat, picture: PictureView, tile: Tile): readonly unknown[] {
  // A picture that undo brings back is asked for again, because its file may have been deleted.
  if (seesAll(seat, picture)) return [picture];
  // The server blacks out a player's tiles, up to a cell beyond the explored ground.
  const chunks = chunksUnder(boxAround(cornersOf(picture, tile), 1));
  return [picture, ...chunks.map((one) => seat.views.get(Explored, chunkId(picture.id, one)))];
}

/** Names the version that this seat's views call for, so a cached tile is used only while it is right. */
function versionedPath(seat: Seat, picture: PictureView, tile: Tile): string {
  const ground = seesAll(seat, picture) ? 'all' : seat.views.find(exploredIn, picture.id);
  return `${tilePath(picture.id, tile)}?v=${tileVersion({ picture, tile, ground })}`;
}

export async function fetchTile(seat: Seat, picture: PictureView, tile: Tile): Promise<Blob> {
  // Only the server knows whether the file is still there, and a GM must be told if it is not.
  const checking =
    isLost(picture) || (seat.viewer.role === 'gm' && tile.level === topLevel(picture));
  const cache = checking ? 'no-cache' : 'default';
  // A seat that polls shares its few connections with tiles, and its commands must go first.
  const response = await seat.fetch(versionedPath(seat, picture, tile), { cache, priority: 'low' });
  if (response.status === 410) {
    const { error }: { error: string } = await response.json();
    useLostPictures.setState({ [picture.edition]: error });
  }
  if (!response.ok) throw new Error(`A tile of the map was refused with ${response.status}.`);
  if (checking && isLost(picture)) useLostPictures.setState({ [picture.edition]: undefined });
  return response.blob();
}

/** The tiles that one seat has drawn lately. A stale one is shown until its successor arrives. */
class Tiles {
  readonly #seat: Seat;
  readonly #kept = new LRUCache<string, { bitmap: ImageBitmap; dependencies: readonly unknown[] }>({
    max: MOST_KEPT,
    dispose: ({ bitmap }) => bitmap.close(),
  });
  readonly #coming = new Set<string>();
  #queue: { picture: PictureView; tile: Tile }[] = [];
  readonly #events = createNanoEvents<{ fetched: () => void }>();

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  /** Calls `listener` when a fetch ends, so that the map is drawn and its tiles are asked for again. */
  subscribe(listener: () => void): () => void {
    return this.#events.on('fetched', listener);
  }

  get(picture: PictureView, tile: Tile): ImageBitmap | undefined {
    return this.#kept.get(keyOf(picture, tile))?.bitmap;
  }

  /** Replaces the queue, so a tile that has scrolled out of view is never fetched. */
  want(picture: PictureView, tiles: readonly Tile[]): void {
    this.#queue = tiles.map((tile) => ({ picture, tile }));
    this.#advance();
  }

  #advance(): void {
    while (this.#coming.size < MOST_AT_ONCE) {
      const next = this.#queue.shift();
      if (!next) return;
      this.#refresh(next.picture, next.tile);
    }
  }

  #refresh(picture: PictureView, tile: Tile): void {
    const key = keyOf(picture, tile);
    if (this.#coming.has(key)) return;
    const dependencies = dependenciesOf(this.#seat, picture, tile);
    if (!isLost(picture) && shallowEqual(this.#kept.peek(key)?.dependencies, dependencies)) return;
    this.#coming.add(key);
    const done = () => {
      this.#coming.delete(key);
      this.#advance();
      this.#events.emit('fetched');
    };
    fetchTile(this.#seat, picture, tile)
      .then(async (blob) =>
        this.#kept.set(key, { bitmap: await createImageBitmap(blob), dependencies }),
      )
      .then(done, () => setTimeout(done, RETRY_MS));
  }
}

/** The cache is kept by seat, because a board is replaced whenever its scene is edited. */
export const tilesOf = memoize((seat: Seat) => new Tiles(seat));
