import { expect, test } from 'vitest';
import { isOnMap } from '../../grid/grid.ts';
import { scene } from '../../systems/power-d6/testing/fight.ts';
import { wallsOf } from '../walls/wall.ts';
import { covering, measured, toPixel } from './alignment.ts';
import { Picture } from './picture.ts';
import { gridOf } from './scene.ts';

function prepared() {
  const cast = scene({ red: { at: [12, 10] }, soldier: { at: [29, 19], hp: 7 } });
  const { id } = cast.gm.all('scene')[0];
  cast.gm.must({ type: 'walls.edit', scene: id, add: [[2, 2, 20, 2, 'wall']] });
  return { ...cast, id };
}

const everything = (seat) =>
  ['scene', 'walls', 'actor', 'token', 'health', 'enemy'].map((kind) =>
    seat.all(kind).toSorted((a, b) => a.id.localeCompare(b.id)),
  );

test('a copy has the walls and enemies but not the party, and players learn nothing of it', () => {
  const { gm, spectator, id } = prepared();
  const before = everything(spectator);
  gm.must({ type: 'scene.duplicate', scene: id });
  const copy = gm.all('scene').find((one) => one.id !== id);
  const [twin, ...others] = gm.all('token').filter((token) => token.scene === copy.id);
  expect(others).toEqual([]);
  expect(gm.all('health').find((health) => health.id === twin.id).points.hp).toBe(7);
  expect(gm.all('enemy')).toHaveLength(2);
  expect(wallsOf(gm.views, copy.id)).toEqual(wallsOf(gm.views, id));
  expect(everything(spectator)).toEqual(before);
});

test('deleting takes all that is in a scene, undoes, and spares the stage', () => {
  const { gm, id } = prepared();
  const alone = everything(gm);
  gm.must({ type: 'scene.duplicate', scene: id });
  const both = everything(gm);
  expect(gm.send({ type: 'scene.delete', scene: id }).ok).toBe(false);
  gm.must({ type: 'scene.delete', scene: gm.all('scene').find((one) => one.id !== id).id });
  expect(everything(gm)).toEqual(alone);
  gm.must({ type: 'history.undo' });
  expect(everything(gm)).toEqual(both);
});

test.each(['square', 'pointy', 'flat'])('tokens stay on a %s map that shrinks', (shape) => {
  const { gm, id } = prepared();
  gm.must({ type: 'scene.edit', scene: id, shape });
  gm.must({ type: 'scene.edit', scene: id, columns: 5, rows: 4 });
  const tokens = gm.all('token');
  expect(tokens.every((token) => isOnMap(gridOf(gm.views, id), token))).toBe(true);
  expect(new Set(tokens.map(({ cell }) => `${cell.x},${cell.y}`)).size).toBe(tokens.length);
});

test('walls stay on the art when the grid is aligned', () => {
  const { gm, table, id } = prepared();
  const picture = { id, edition: 'a', asset: 'a', width: 3000, height: 2000 };
  table.arrange(({ tx }) =>
    tx.put(Picture, { ...picture, origin: { x: 0, y: 0 }, pixelsPerCell: 100 }),
  );
  gm.must({ type: 'scene.align', scene: id, origin: { x: 530, y: 410 }, pixelsPerCell: 71.3 });
  const [[, , x, y]] = wallsOf(gm.views, id);
  const end = toPixel(gm.views.get(Picture, id), { x, y });
  expect(Math.hypot(end.x - 2000, end.y - 200)).toBeLessThan(1);
});

test('a rough drag over a map of whole squares gives their exact size', () => {
  const size = { width: 3505, height: 1972 };
  const box = { left: 148, top: 71, right: 370, bottom: 290 };
  const { alignment, ...cells } = covering('square', size, measured('square', size, box, 3));
  expect(cells).toEqual({ columns: 48, rows: 27 });
  expect(alignment.pixelsPerCell).toBe(3505 / 48);
});
