import { expect, test } from 'vitest';
import { seatedDemo } from '../../../testing/seated-demo.ts';
import { passagesOf, withoutSecrets } from './markup.ts';
import { readChanges, readPage, searchPages } from './reading.ts';

test.each([
  ':::secret\nmole\n:::\n',
  ':::SECRET\r\nmole\r\n:::\r\n',
  ':::secret\rmole\r:::\r',
  '::: Secret \nmole\n  :::  \n',
  '::::secret\nmole\n::::\n',
  ':::secert\nmole\n:::\n',
  '::secret\nmole\n:::\n',
  ':secret\nmole\n:::\n',
  ';;;secret\nmole\n:::\n',
  '：：：secret\nmole\n：：：\n',
  ':::\u00a0secret\nmole\n:::\n',
  ':::secret mole\n:::\n',
  ':::secret\n:::note\nmole\n:::\nmole\n:::\n',
])('%j is cut out', (secret) => {
  expect(withoutSecrets(`Before\n${secret}After`)).toBe('Before\nAfter');
});

test.each([
  ':::secret\nmole',
  ':::secret\nmole\n::\nmole',
  '::secret\nmole\n::',
  ': : :secret\nmole',
  ':::secret:::\nmole\n:::end:::',
  'Then :::secret mole::: left',
  '> :::secret\n> mole\n> :::',
  '```\n:::secret\n```\nmole',
  'secret\nmole\n:::\nmole',
  'secret:::\nmole',
  ':::\nmole',
  ':::\nmole\n:::',
  ':::secret\nmole\n:::\nmole\n:::',
])('%j fails safe', (secret) => {
  expect(withoutSecrets(`Before\n${secret}`)).not.toContain('mole');
});

test('ordinary colons hide nothing, and the GM’s preview has no markers', () => {
  const plain = 'Note: secret doors at 10:30; std::vector\n|:--|:-:|\nSecret: none';
  expect(withoutSecrets(plain)).toBe(plain);
  expect(passagesOf('A\n:::secret\nB\n:::\nC')).toEqual([
    { text: 'A\n', secret: false },
    { text: '\nB\n', secret: true },
    { text: 'C', secret: false },
  ]);
});

function sharedPage(text) {
  const cast = seatedDemo();
  const { table, gm } = cast;
  const handout = 'casefile';
  const read = ({ viewer }) => readPage(table.state.records, viewer, handout);
  const type = (seat, ...splices) =>
    seat.send({ type: 'handout.edit', handout, revision: read(seat).revision, splices });
  gm.must({ type: 'handout.add', pages: [{ id: handout, title: 'Case', folder: 'Moles', text }] });
  gm.must({ type: 'handout.set', handout, editors: 'players' });
  return { ...cast, handout, read, type };
}

test('pages that differ only in secret passages send and answer the same', () => {
  const secret = ':::secret\n[[page:x|The mole]] ![](mole.webp)\n:::\n';
  const [expected, got] = ['', secret].map((hidden) => {
    const { table, gm, mina, handout, read, type } = sharedPage(`One\n${hidden}Two`);
    gm.must({ type: 'handout.show', handout });
    for (let n = 0; hidden && n < 60; n++) type(gm, [14, 14, 'mole ']);
    const { length } = read(gm).text;
    type(gm, [0, 1, 'o'], [length, length, '!']);
    type(mina, [2, 5, 'ly t']);
    const { records } = table.state;
    return [mina, table.spectator].map(({ viewer, received }) => [
      received,
      readPage(records, viewer, handout),
      readChanges(records, viewer, handout, 0),
      ['mole', 'two'].map((query) => searchPages(records, viewer, query)),
    ]);
  });
  expect(got).toEqual(expected);
  expect(got[0][1].text).toBe('only two!');
});

test('words that the GM typed in the open and then hid are not in the page’s changes', () => {
  const { table, gm, mina, handout, read, type } = sharedPage('One\n');
  type(gm, [4, 4, 'mole\n']);
  type(gm, [4, 4, ':::secret\n'], [9, 9, ':::\n']);
  expect(read(mina).text).toBe('One\n');
  const changes = readChanges(table.state.records, mina.viewer, handout, 0);
  expect([changes.edits.length, JSON.stringify(changes).includes('mole')]).toEqual([2, false]);
});

test.each([':::secret\nmole\n:::\nTwo', ':::secret\nmole\n:::', ':::secret\nmole'])(
  'a player who replaces everything leaves %j in place',
  (rest) => {
    const { gm, mina, read, type } = sharedPage(`One\n${rest}`);
    expect(type(mina, [0, read(mina).text.length, 'Mine:']).ok).toBe(true);
    expect(type(mina, [5, 5, ' all']).ok).toBe(true);
    expect(read(mina).text).toBe('Mine: all');
    expect(read(gm).text).toContain(rest.replace('Two', ''));
  },
);

test.each([':::\n', ':::secret\n'])('a player cannot type %j beside a secret', (marker) => {
  const { mina, read, type } = sharedPage('One\n:::secret\nmole\n:::\nTwo');
  expect(type(mina, [4, 4, marker]).reason).toMatch(/Only the GM can write a secret/);
  expect(read(mina).text).toBe('One\nTwo');
});

test('a pin shows only with its page, on the stage, and on uncovered ground', () => {
  const { gm, mina, theo, handout } = sharedPage('');
  const scene = gm.get('table', 'table').stage;
  const pinned = () => [gm, mina, theo].map((seat) => seat.all('handout-pin').length);
  gm.must({ type: 'handout.set', handout, editors: null });
  gm.must({ type: 'handout.pin', handout, scene, at: { x: 0.5, y: 0.5 } });
  expect(pinned()).toEqual([1, 0, 0]);
  gm.must({ type: 'handout.show', handout, seats: [mina.viewer.seat] });
  expect(pinned()).toEqual([1, 1, 0]);
  gm.must({ type: 'fog.set', scene, fog: 'painted' });
  expect(pinned()).toEqual([1, 0, 0]);
  gm.must({ type: 'history.undo' });
  expect(pinned()).toEqual([1, 1, 0]);
  gm.must({ type: 'scene.add', map: 'park' });
  gm.must({ type: 'handout.pin', handout, scene: gm.all('scene').at(-1).id, at: { x: 1, y: 1 } });
  expect(pinned()).toEqual([1, 0, 0]);
  gm.must({ type: 'handout.delete', handout });
  gm.must({ type: 'history.undo' });
  expect(pinned()).toEqual([0, 0, 0]);
});
