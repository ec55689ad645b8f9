import { expect, test } from 'vitest';
import { seatedDemo } from '../../../testing/seated-demo.ts';
import { MOST_TEXTS_IN_VIEW } from './feature.ts';
import { LONGEST_HANDOUT, ownPageOf } from './handout.ts';
import { searchPages } from './reading.ts';
import { Edit } from './text.ts';

function seated() {
  const cast = seatedDemo();
  function write(fields) {
    cast.gm.must({ type: 'handout.write', title: 'A letter', ...fields });
    return cast.gm.all('handout').at(-1).id;
  }
  return { ...cast, write };
}

test('a handout is shown to one, then to all, edited, withdrawn and deleted', () => {
  const { table, gm, mina, theo, write } = seated();
  const handout = write({ text: 'Run' });
  const read = () => [mina, theo, table.spectator].map((one) => one.get('handout', handout)?.text);
  gm.must({ type: 'handout.show', handout, seat: mina.viewer.seat });
  expect(read()).toEqual(['Run', undefined, undefined]);
  gm.must({ type: 'handout.show', handout });
  write({ handout, text: 'Hide' });
  expect(read()).toEqual(['Hide', 'Hide', 'Hide']);
  gm.must({ type: 'handout.withdraw', handout });
  expect(read()).toEqual([undefined, undefined, undefined]);
  gm.must({ type: 'handout.delete', handout });
  expect(gm.send({ type: 'handout.show', handout }).reason).toMatch(/deleted/);
});

test('tables that differ in notes and in handouts for nobody or for others send the same bytes', () => {
  const [plain, secretive] = [seated(), seated()];
  secretive.gm.must({ type: 'gm-notes.write', text: 'Theo is the mole' });
  secretive.write({ image: 'unshown.webp' });
  const handout = secretive.write({ text: 'For Mina' });
  secretive.gm.must({ type: 'handout.show', handout, seat: secretive.mina.viewer.seat });
  secretive.write({ handout, text: 'Only for Mina' });
  const [expected, got] = [plain, secretive].map(({ table, gm, theo, write }) => {
    table.dice.reseed(7);
    gm.must({ type: 'handout.show', handout: write({ text: 'For all' }) });
    return [theo, table.spectator].flatMap((seat) => [seat.received, table.fresh(seat).received]);
  });
  expect(got).toEqual(expected);
  expect(secretive.mina.received.join()).not.toMatch(/mole|unshown/);
});

test.each(['https://example.com/a.png', '//example.com', '/api/tables/b/images/a', '..', 'data:,'])(
  '%s is not one of the table’s pictures',
  (image) => {
    const { gm } = seated();
    const actor = gm.all('actor')[0].id;
    expect(gm.send({ type: 'handout.write', title: 'Map', image }).field).toBe('image');
    expect(gm.send({ type: 'portrait.set', actor, image }).field).toBe('image');
  },
);

test('undo loses neither notes nor handouts', () => {
  const { gm, write } = seated();
  gm.must({ type: 'fight.start' });
  gm.must({ type: 'gm-notes.write', text: 'Twist' });
  write({ text: 'Run' });
  gm.must({ type: 'history.undo' });
  expect([gm.all('gm-notes')[0].text, gm.all('handout').at(-1).text]).toEqual(['Twist', 'Run']);
});

test('a page shown to some names none of the others to them', () => {
  const { table, gm, mina, theo, write } = seated();
  const [handout, zed] = [write({ text: 'Run' }), table.join('Zed')];
  const seats = [mina, theo].map(({ viewer }) => viewer.seat);
  gm.must({ type: 'handout.show', handout, seats });
  const shownTo = (seat) => seat.get('handout', handout)?.shown.seats;
  expect([gm, theo, zed].map(shownTo)).toEqual([seats, [seats[1]], undefined]);
});

test('players type in the shared page and their own, and in no other', () => {
  const { table, gm, mina, theo, write } = seated();
  for (const page of ['shared', 'own', 'shared']) mina.must({ type: 'handout.start', page });
  const [own, letter] = [ownPageOf(mina.viewer.seat), write({ text: 'Run' })];
  gm.must({ type: 'handout.show', handout: letter });
  const type = (seat, handout) =>
    seat.send({ type: 'handout.edit', handout, revision: 0, splices: [[0, 0, 'Hi']] }).ok;
  expect(['shared', own, letter].map((page) => type(mina, page))).toEqual([true, true, false]);
  expect(['shared', own, letter].map((page) => type(theo, page))).toEqual([true, false, false]);
  expect([gm, mina, theo, table.spectator].map((one) => one.all('handout').length)).toEqual([
    3, 3, 2, 1,
  ]);
  gm.must({ type: 'handout.delete', handout: own });
  expect(table.state.records.all(Edit).filter(({ id }) => id.startsWith(own))).toEqual([]);
});

test.each([
  [{ splices: [[2, 1, '']] }, /in order/],
  [
    {
      splices: [
        [0, 2, ''],
        [1, 3, ''],
      ],
    },
    /overlap/,
  ],
  [{ splices: [[0, 4, '']] }, /past the end/],
  [{ splices: [[0, 0, 'a'.repeat(LONGEST_HANDOUT)]] }, /50,000 characters/],
  [{ revision: 1 }, /Read it again/],
])('a bad edit is refused (%#)', (fields, reason) => {
  const { gm, write } = seated();
  const edit = { type: 'handout.edit', handout: write({ text: 'Run' }), revision: 0, splices: [] };
  expect(gm.send({ ...edit, ...fields }).reason).toMatch(reason);
});

test('the GM’s views carry no imported text, and no text at all once the journal is large', () => {
  const { gm, write } = seated();
  const page = { title: 'Lore', text: 'Imported' };
  gm.must({ type: 'handout.add', pages: Array(MOST_TEXTS_IN_VIEW - 1).fill(page) });
  const texts = () => gm.all('handout').flatMap((one) => (one.textOmitted ? [] : one.text));
  write({ text: 'Written' });
  expect(texts()).toEqual(['Written']);
  write({ text: 'One more' });
  expect(texts()).toEqual([]);
  expect(gm.received.join()).not.toMatch(/Imported|One more/);
});

test('a folder moves with all that is in it', () => {
  const { gm } = seated();
  const pages = [' Moon / Base/', 'Moon', 'Moonlight'].map((folder) => ({ title: 'A', folder }));
  gm.must({ type: 'handout.add', pages });
  gm.must({ type: 'handout.move-folder', from: 'Moon', to: 'Places/Luna' });
  expect(gm.all('handout').map(({ folder }) => folder)).toEqual([
    'Places/Luna/Base',
    'Places/Luna',
    'Moonlight',
  ]);
});

test('search ignores case and accents, puts titles first, and follows edits', () => {
  const { table, gm, write } = seated();
  const handout = write({ title: 'Monday', text: 'First\nMeet at Zoë’s café' });
  write({ title: 'Cafe', text: 'Zoes' });
  const search = (query) =>
    searchPages(table.state.records, gm.viewer, query).found.map((one) => [one.title, one.excerpt]);
  expect(search(" CAFÉ  zoe's")).toEqual([
    ['Cafe', 'Zoes'],
    ['Monday', 'Meet at Zoë’s café'],
  ]);
  expect([search('tea'), search(' ')]).toEqual([[], []]);
  gm.must({ type: 'handout.edit', handout, revision: 0, splices: [[0, 5, 'Tea']] });
  expect(search('tea')).toEqual([['Monday', 'Tea']]);
});
