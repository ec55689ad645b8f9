import { arrivesHidden, placeProp, startingSize } from '#app/board/props/placing.ts';
import { type UploadedImage, uploadImage } from '#app/connection/images.ts';
import { openTab } from '#app/state/ui-state.ts';
import type { Result, Seat } from '#shared/client/index.ts';
import { nearestOnMap, type Point } from '#shared/grid/grid.ts';
import type { Foe } from '#shared/table/combat/bestiary/bestiary.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import { gridOf, type Scene } from '#shared/table/map/scenes/scene.ts';
import { type DroppedPicture, titleOf } from './dropped-picture.ts';
import { enqueue } from './uploads.ts';

/** Queues a picture's upload, and then the commands that put it to use. */
function upload(
  seat: Seat,
  file: File,
  query: Record<string, string>,
  use: (uploaded: UploadedImage) => Promise<Result>,
): void {
  enqueue(file, async (sending) => {
    const answer = await uploadImage(seat, file, query, sending);
    if ('error' in answer) return { state: 'refused', reason: answer.error };
    const result = await use(answer);
    return result.ok ? { state: 'added' } : { state: 'refused', reason: result.reason };
  });
}

const keep = (seat: Seat, { name }: File, uploaded: UploadedImage) =>
  seat.send({ type: 'library.add', name: titleOf(name), ...uploaded });

export const addToLibrary = (seat: Seat, file: File): void =>
  upload(seat, file, { for: 'library' }, (uploaded) => keep(seat, file, uploaded));

const MOST_IN_A_ROW = 5;

/** Keeps pictures in the library, and places them as props in rows that start at a point. */
export function addProps(seat: Seat, pictures: readonly DroppedPicture[], scene: Scene, at: Point) {
  const sizes = pictures.map(startingSize);
  const step = (side: 'width' | 'height') =>
    Math.ceil(Math.max(...sizes.map((size) => size[side])));
  const grid = gridOf(seat.views, scene.id);
  // The rows grow towards the middle of the map, where there is room.
  const across = step('width') * (at.x > grid.width / 2 ? -1 : 1);
  const down = step('height') * (at.y > grid.height / 2 ? -1 : 1);
  const hidden = arrivesHidden(seat, scene);
  for (const [n, { file }] of pictures.entries()) {
    const [column, row] = [n % MOST_IN_A_ROW, Math.floor(n / MOST_IN_A_ROW)];
    const spot = { x: at.x + column * across, y: at.y + row * down };
    upload(seat, file, { for: 'library' }, async (uploaded) => {
      const kept = await keep(seat, file, uploaded);
      const item = { ...startingSize(uploaded), source: { image: uploaded.image } };
      return kept.ok ? placeProp(seat, scene, item, spot, hidden) : kept;
    });
  }
}

/** The largest square. In a tall picture it is near the top, where the face usually is. */
function asPortrait({ width, height }: DroppedPicture) {
  const side = Math.min(width, height);
  const crop = [(width - side) / 2 / width, (height - side) / 4 / height, side / width];
  return { for: 'portrait', crop: crop.join() };
}

/** Places a token with a picture, and with the numbers of one of the game's foes. */
export function addToken(seat: Seat, picture: DroppedPicture, foe: Foe, scene: Scene, at: Point) {
  const grid = gridOf(seat.views, scene.id);
  const cell = nearestOnMap(grid, { cell: grid.cellAt(at, foe.size), size: foe.size });
  const placing = { scene: scene.id, foe: foe.id, at: cell, hidden: arrivesHidden(seat, scene) };
  const name = titleOf(picture.filename);
  upload(seat, picture.file, asPortrait(picture), ({ image }) =>
    seat.send({ type: 'foe.place', ...placing, count: 1, as: { name, image } }),
  );
}

export const addPortrait = (seat: Seat, picture: DroppedPicture, actor: ActorId): void =>
  upload(seat, picture.file, asPortrait(picture), ({ image }) =>
    seat.send({ type: 'portrait.set', actor, image }),
  );

export function addHandout(seat: Seat, file: File): void {
  openTab('journal');
  upload(seat, file, { for: 'handout' }, ({ image }) =>
    seat.send({ type: 'handout.write', title: titleOf(file.name), image }),
  );
}
