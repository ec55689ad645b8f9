import { expect, test } from 'vitest';
import { scene } from '#shared/systems/power-d6/testing/fight.ts';
import { lastRollIn, MOST_TUMBLED, valueOnFace } from './roll.ts';
import { solidFor } from './solids.ts';

test.each([
  [2, 6, 4],
  [4, 4, 3],
  [6, 6, 4],
  [7, 8, 3],
  [8, 8, 3],
  [10, 10, 4],
  [12, 12, 5],
  [20, 20, 3],
  [100, 10, 4],
  [1000, 20, 3],
])(
  'a d%i is a solid with %i faces of %i corners, and the first faces the viewer',
  (sides, count, corners) => {
    const { faces } = solidFor(sides);
    expect(faces.map((face) => face.corners.length)).toEqual(Array(count).fill(corners));
    const { right, down, normal } = faces[0];
    for (const one of [right[0], down[1], normal[2]]) expect(one).toBeCloseTo(1);
  },
);

test('the first face has the result, and the others have values that the die can roll', () => {
  const faces = (die) => [0, 1, 2, 3, 4, 5].map((face) => valueOnFace(die, face));
  expect(faces({ sides: 6, value: 5 })).toEqual([5, 6, 1, 2, 3, 4]);
  expect(faces({ sides: 2, value: 2 })).toEqual([2, 1, 2, 1, 2, 1]);
  expect(faces({ sides: 3, value: -1, fudge: true })).toEqual([-1, 0, 1, -1, 0, 1]);
});

test('a large roll tumbles only some dice, among them those that were kept', () => {
  const dice = Array.from({ length: 30 }, (_, n) => ({ sides: 30, value: n + 1, dropped: n < 29 }));
  const roll = lastRollIn([{ lines: [{ details: [{ dice }] }] }, { text: 'No dice' }]);
  expect(roll.dice).toHaveLength(MOST_TUMBLED);
  expect(roll.dice.at(-1).value).toBe(30);
  expect(roll.more).toBe(30 - MOST_TUMBLED);
});

test('a redo tumbles nothing', () => {
  expect(
    lastRollIn([{ repeats: 'old', lines: [{ dice: [{ sides: 6, value: 1 }] }] }]),
  ).toBeUndefined();
});

test.each([
  ['/r', [true, true, true]],
  ['/gr', [true, true, false]],
  ['/br', [true, false, false]],
  ['/sr', [false, true, false]],
])('%s tumbles only for those who may see the dice', (command, expected) => {
  const { gm, red, blue } = scene({ red: {}, blue: {} });
  red.seat.must({ type: 'chat.say', text: `${command} d20` });
  const tumbles = (seat) =>
    lastRollIn(seat.all('entry').filter(({ speaker }) => speaker)) !== undefined;
  expect([gm, red.seat, blue.seat].map(tumbles)).toEqual(expected);
});
