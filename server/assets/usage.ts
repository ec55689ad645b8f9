import { createHash } from 'node:crypto';
import type { Kind, Row, World } from '#shared/engine/kind.ts';
import { MEGABYTE } from '#shared/engine/size.ts';
import type { TableState } from '#shared/engine/table-state.ts';
import type { Change } from '#shared/engine/transaction.ts';
import type { StorageReport, StoredMap } from '#shared/protocol/uploads.ts';
import { GAMES } from '#shared/systems/registry.ts';
import { Picture } from '#shared/table/map/scenes/picture.ts';
import { Scene } from '#shared/table/map/scenes/scene.ts';
import { Handout } from '#shared/table/story/handouts/handout.ts';
import { picturesIn } from '#shared/table/story/handouts/markup.ts';
import { textOf } from '#shared/table/story/handouts/text.ts';
import { Track } from '#shared/table/story/music/tracks.ts';
import { bytesAt } from '../disk.ts';
import type { Room } from '../rooms/room.ts';
import { historyFolder } from '../storage/history-files.ts';
import {
  type Asset,
  type Assets,
  assetAt,
  type Category,
  type StoredAsset,
  totalBytes,
} from './assets.ts';

const KINDS = new Set([...GAMES.values()].flatMap(({ kinds }) => kinds));

/** The upload that a record or view of any kind names in its `image`. */
export const imageOf = (row: Row): string | undefined =>
  'image' in row && typeof row.image === 'string' ? row.image : undefined;

const imagesInUse = (world: World): string[] => [
  ...[...KINDS].flatMap((kind) => world.all(kind)).flatMap((row) => imageOf(row) ?? []),
  ...world.all(Handout).flatMap((page) => picturesIn(textOf(world, page))),
];

/** The uploads that a table's records name now, whether or not the files exist. */
export const assetsInUse = (table: string, world: World): Asset[] =>
  [
    ...world.all(Picture).map(({ asset }) => `maps/${asset}`),
    ...imagesInUse(world).map((image) => `images/${image}`),
    ...world.all(Track).map(({ file }) => `tracks/${file}`),
  ].flatMap((path) => assetAt(table, path) ?? []);

/** An image is uploaded first and put to use by a later command, so a new one counts as in use. */
const NEW_IMAGE_MS = 60_000;

/** A table's files, split by whether its records name them now. Tiles go with their map. */
async function survey(assets: Assets, room: Room) {
  const files = await assets.list(room.id, ['maps', 'images', 'tracks', 'tiles']);
  // Another node may have put a file to use.
  await room.catchUp();
  const named = new Set(assetsInUse(room.id, room.state.records).map(({ name }) => name));
  const isUsed = ({ category, name, at }: StoredAsset) =>
    named.has(name) || (category === 'images' && Date.now() - at < NEW_IMAGE_MS);
  return { used: files.filter(isUsed), unused: files.filter((file) => !isUsed(file)) };
}

const isTiles = ({ category }: StoredAsset) => category === 'tiles';

function versionOf(files: readonly StoredAsset[]): string {
  const names = new Set(files.map(({ name }) => name));
  return createHash('sha256')
    .update([...names].sort().join())
    .digest('hex');
}

export async function storageReport(assets: Assets, room: Room): Promise<StorageReport> {
  const { used, unused } = await survey(assets, room);
  const serverRoom = await assets.bytesLeft();
  const { state } = room;
  const [pictures, scenes] = [state.records.all<Picture>(Picture), state.records.all<Scene>(Scene)];
  return {
    ...summary(used, pictures, scenes),
    historyBytes: await bytesAt(historyFolder(assets.data, room.id)),
    unused: {
      ...summary(unused, remembered(state, Picture), [...remembered(state, Scene), ...scenes]),
      version: versionOf(unused),
    },
    uploads: {
      bytes: totalBytes([...used, ...unused].filter((file) => !isTiles(file))),
      most: assets.quota.table * MEGABYTE,
    },
    serverRoom: serverRoom === Infinity ? null : serverRoom,
  };
}

/** The records of a kind that undo or redo could bring back. */
const remembered = <R extends Row>(state: TableState, kind: Kind<string, R, Row>): R[] =>
  state.heldSteps
    .flatMap(({ changes }) => changes)
    .filter((change): change is Change<R> => change.kind === kind.name)
    .flatMap(({ before, after }) => before ?? after ?? []);

function summary(
  files: readonly StoredAsset[],
  pictures: readonly Picture[],
  scenes: readonly Scene[],
) {
  const sceneNames = new Map(scenes.map(({ id, name }) => [id, name]));
  const only = (...wanted: Category[]) => files.filter(({ category }) => wanted.includes(category));
  const counted = (some: readonly StoredAsset[]) => ({
    count: some.length,
    bytes: totalBytes(some),
  });
  const hashes = new Set(only('maps', 'tiles').map(({ name }) => name));
  const maps = [...hashes].map((hash): StoredMap => {
    const own = files.filter(({ name }) => name === hash);
    const ids = new Set(pictures.filter(({ asset }) => asset === hash).map(({ id }) => id));
    const tileBytes = totalBytes(own.filter(isTiles));
    return {
      scenes: [...ids].flatMap((id) => sceneNames.get(id) ?? []),
      uploadedAt: Math.round(Math.min(...own.map(({ at }) => at))),
      bytes: totalBytes(own) - tileBytes,
      tileBytes,
    };
  });
  return {
    maps: maps.sort((a, b) => b.bytes + b.tileBytes - a.bytes - a.tileBytes),
    images: counted(only('images')),
    tracks: counted(only('tracks')),
  };
}

/** Removes the tiles of unused maps. Nothing is lost, because they are cut again when needed. */
export const clearUnusedTiles = (assets: Assets, room: Room): Promise<void> =>
  assets.exclusively(async () => {
    const { unused } = await survey(assets, room);
    for (const tiles of unused.filter(isTiles))
      if (assets.has({ ...tiles, category: 'maps' })) await assets.remove(tiles);
  });

/** Deletes unused uploads for good. Given a `version` that is out of date, it answers false instead. */
export const deleteUnused = (assets: Assets, room: Room, version?: string): Promise<boolean> =>
  assets.exclusively(async () => {
    const { unused } = await survey(assets, room);
    if (version !== undefined && version !== versionOf(unused)) return false;
    for (const file of unused) await assets.remove(file);
    return true;
  });
