import { expect, test } from 'vitest';
import { distinctFaces } from './slides.tsx';

test('the title shows each person and each picture once', () => {
  const highlights = [
    { Rafa: 'rafa.svg', 'Rivet 1': 'rivet.svg' },
    { Rafa: 'red.svg', 'Rivet 2': 'rivet.svg' },
    { Gridlock: 'gridlock.svg', 'Giant Gridlock': 'gridlock.svg' },
  ].map((arts) => ({
    faces: Object.entries(arts).map(([name, art]) => ({ name, art, image: null })),
  }));
  expect(distinctFaces(highlights).map(({ art }) => art)).toEqual([
    'red.svg',
    'rivet.svg',
    'gridlock.svg',
  ]);
});
