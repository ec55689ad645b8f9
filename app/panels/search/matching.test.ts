import { expect, test } from 'vitest';
import { hasPhrase, MOST_IN_GROUP, matching } from './matching.ts';

const RESULTS = [
  { group: 'Rules', label: 'Movement', text: 'A park bench is difficult ground.' },
  { group: 'Scenes', label: 'Car park' },
  { group: 'Scenes', label: 'Parking lot' },
  { group: 'Handouts', label: 'Park' },
  { group: 'Characters', label: 'Zoë O’Neil' },
  { group: 'Characters', label: 'Рита (2)' },
];

const found = (query: string) =>
  matching(RESULTS, query).flatMap(({ shown }) => shown.map(({ label }) => label));

test('a whole name comes first, then its start, a part of it, and other text', () => {
  expect(found('park')).toEqual(['Park', 'Parking lot', 'Car park', 'Movement']);
});

test('case, accents, apostrophes, spacing and word order do not matter', () => {
  for (const query of ["  O'NEIL \t zoe ", 'oneil', 'Zoe\u0308'])
    expect(found(query)).toEqual(['Zoë O’Neil']);
  expect(found('рита (')).toEqual(['Рита (2)']);
});

test('a list’s filter ignores the same things, and keeps the words in order', () => {
  expect(hasPhrase('Zoë O’Neil', " ZOE  o'ne")).toBe(true);
  expect(hasPhrase('Guard 21', 'guard 1')).toBe(false);
});

test('every word must match, and a group’s name counts as one', () => {
  expect(found('park scene')).toEqual(['Car park', 'Parking lot']);
  expect(found('park moon')).toEqual([]);
});

test('a long group is cut short, and says how long it is', () => {
  const crowd = Array.from({ length: 500 }, (_, n) => ({ group: 'Foes', label: `Grunt ${n}` }));
  const [{ shown, count }] = matching(crowd, '');
  expect([shown.length, count]).toEqual([MOST_IN_GROUP, 500]);
});
