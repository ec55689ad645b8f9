import { expect, test } from 'vitest';
import { boxAround } from './camera/box.ts';
import { freeSpot } from './free-spot.ts';

const MENU = { width: 90, height: 30 };
const SCREEN = { left: 0, top: 0, right: 600, bottom: 600 };
const token = (x: number, y: number) => boxAround([{ x, y }], 25);
const spotAmong = (...tokens) => freeSpot(MENU, tokens[0], SCREEN, tokens);

test('a menu stands over its token, or on whichever side is free', () => {
  const own = token(300, 300);
  expect(spotAmong(own)).toEqual({ x: 255, y: 241 });
  expect(spotAmong(own, token(350, 250))).toEqual({ x: 255, y: 329 });
  expect(spotAmong(own, token(300, 250), token(300, 350))).toEqual({ x: 329, y: 285 });
});

test('it clears a ring of neighbours, and keeps to the screen', () => {
  const ring = [250, 300, 350].flatMap((x) => [250, 300, 350].map((y) => token(x, y)));
  expect(spotAmong(token(300, 300), ...ring)).toEqual({ x: 255, y: 173 });
  expect(spotAmong(token(25, 25))).toEqual({ x: 0, y: 54 });
});
