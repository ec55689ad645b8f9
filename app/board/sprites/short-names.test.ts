import { expect, test } from 'vitest';
import { shorten, shortNamesOf } from './short-names.ts';

/** What the plates of these tokens read, with room for eight letters. */
function plates(side, ...names) {
  const short = shortNamesOf(names.map((name) => ({ name, side })));
  return names.map((name) => shorten(name, short.get(name), (text) => text.length <= 8));
}

test.each([
  ['party', 'Maya Okafor', 'Maya'],
  ['bystanders', 'Dr. Okoro', 'Okoro'],
  ['bystanders', 'Dock worker 2', 'worker 2'],
  ['foes', 'Rivet 3', 'Rivet 3'],
  ['foes', 'Lady Vexation', 'Vexation'],
  ['foes', 'Cold Caller 1', 'Caller 1'],
  ['foes', 'Giant Gridlock', 'Gridlock'],
  ['foes', 'Giant Lord Holdsworth', 'Holdswo…'],
  ['foes', 'Mount Grumble', 'Grumble'],
  ['foes', 'Vex the Cruel', 'Vex'],
  ['foes', 'Captain 12', 'Capta…12'],
  ['foes', 'Skyscrapper 12', 'Skysc…12'],
])('among the %s, %s reads %s', (side, name, shown) => {
  expect(plates(side, name)).toEqual([shown]);
});

test.each([
  ['foes', ['Rivet 2', 'Rivet Captain 2'], ['Rivet 2', 'Captai…2']],
  ['foes', ['Frost Troll 1', 'Cave Troll 1', 'Cave Troll 2'], ['Frost 1', 'Cave 1', 'Cave 2']],
  ['foes', ['Gridlock', 'Giant Gridlock'], ['Gridlock', 'G.Gridl…']],
  ['party', ['Maya Okafor', 'Maya Lindt'], ['Okafor', 'Lindt']],
  ['party', ['Mr. Okafor', 'Dr. Okafor'], ['M.Okafor', 'D.Okafor']],
])('among the %s, %j can be told apart', (side, names, shown) => {
  expect(plates(side, ...names)).toEqual(shown);
});
