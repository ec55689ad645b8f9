import { expect, test } from 'vitest';
import { gridFromName } from './file-name.ts';
import { readUniversalVtt } from './universal-vtt.ts';

const line = (...points) => points.map(([x, y]) => ({ x, y }));
const read = (file) => readUniversalVtt(Buffer.from(JSON.stringify(file)));
const resolution = { map_origin: { x: 10.5, y: 20 }, map_size: { x: 8, y: 8 } };

test('geometry is moved to the origin and cut to the map, and the rest is noted', () => {
  const { plan, picture } = read({
    format: '1.0',
    resolution,
    line_of_sight: [line([0, 22], [12.5, 22], [12.5, 22]), line([0, 0], [1, 1])],
    objects_line_of_sight: [line([15.5, 26], [16.5, 26])],
    portals: [
      { bounds: line([12.5, 22], [13.5, 22]), closed: null },
      { bounds: line([13.5, 22], [14.5, 22]), closed: false },
      { bounds: null },
    ],
    lights: [{}],
    image: 'C:\\Users\\someone\\Pictures\\maps\\the-old-crypt.png',
  });
  expect(plan.districts[0].walls).toEqual([
    [0, 2, 2, 2, 'wall'],
    [5, 6, 6, 6, 'wall'],
    [2, 2, 3, 2, 'closed'],
    [3, 2, 4, 2, 'window'],
  ]);
  expect(plan).toMatchObject({
    counts: { walls: 2, doors: 1, windows: 1 },
    entrance: { x: 2, y: 1 },
  });
  expect(plan.notes.join()).toMatch(/no picture.*off the map.*no position.*lights/);
  expect(picture).toBeUndefined();
});

test('a file that is cut off, foreign or past a limit is refused with the cause', () => {
  expect(() => readUniversalVtt(Buffer.from('{"resolution":'))).toThrow('cut off');
  expect(() => read({ name: 'shopping' })).toThrow('“resolution”');
  expect(() => read({ resolution: { map_size: { x: 401, y: 9 } } })).toThrow('1 to 400');
  const long = Array.from({ length: 2500 }, (_, n) => line([0, n / 10], [400, n / 10]));
  expect(() => read({ resolution: { map_size: { x: 400, y: 400 } }, line_of_sight: long })).toThrow(
    '60,000',
  );
});

test.each([
  ['Crypt [22x30] 140ppi.png', 3080, 4200, [22, 30, true]],
  ['Tavern (30x20).webp', 1000, 667, [30, 20, true]],
  ['keep_1200x800_100dpi.jpg', 1200, 800, [12, 8, true]],
  ['Field [100x50].jpg', 1440, 840, [30, 18, false]],
  ['0x0 0ppi.png', 900, 900, [30, 30, false]],
])('the grid of %s', (name, width, height, expected) => {
  const { columns, rows, aligned } = gridFromName(name, { width, height });
  expect([columns, rows, aligned]).toEqual(expected);
});
