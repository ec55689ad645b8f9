import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { characterFile, splitPictures } from '../table/core/characters/character-file.ts';
import { TestTable } from '../testing/test-table.ts';
import { GAMES } from './registry.ts';

const fileAt = ({ game, gm }: TestTable) =>
  characterFile(game.rules, gm.views, gm.all('dossier')[0].id);
const sample = (system: string) => fileAt(new TestTable(system, { demo: true }));

function imported(system: string, text: string) {
  const table = new TestTable(system);
  const result = table.gm.send({ type: 'character.import', text });
  if (result.ok) return fileAt(table);
  expect(table.gm.all('actor')).toEqual([]);
  return result.reason;
}

describe.each([...GAMES.keys()])('a hand-edited %s file', (system) => {
  const file = sample(system);

  test.each([
    ['a BOM and CRLF', `\uFEFF${file.replaceAll('\n', '\r\n')}`],
    [
      'padded names in capitals',
      file.replace(/"([\w ]+)":/g, (_, key) => `" ${key.toUpperCase()}":`),
    ],
    [
      'choices in capitals',
      file.replace(/"(game|colour|look|type|body)": ".*"/g, (field) => field.toUpperCase()),
    ],
    ['numbers in quotes', file.replace(/: (-?\d+|false)/g, ': "$1"')],
    ['a comment and a last comma', `// Mine\n${file.replace(/\n}\n$/, ',}')}`],
  ])('imports with %s', (_, text) => expect(imported(system, text)).toBe(file));

  test.each([
    ['', 'empty'],
    ['[]', 'not a Rollcall character'],
    [file.replace('"version": 2', '"version": 3'), 'A newer Rollcall wrote that file'],
    [file.replace(system, 'chess'), 'for the game “chess”'],
    [file.replace('"version": 2,', '"version": 2'), 'line 4, column 3'],
    [file.replace('"notes"', '"ntoes"'), 'no field called “ntoes”'],
    [file.replace('"name"', '"NAME": "Twin", "name"'), 'no field called “NAME”'],
    [file.replace('"name": "', '"name": "\uFFFD'), 'save it again as UTF-8'],
    [file.replace(/"(level|Strength|max)": \d+/, '"$1": 1e9'), /can be at most \d+\. See sheet › /],
    [file.replace('"game"', '"portrait": "me.png", "game"'), 'must hold the picture itself'],
    [file.padEnd(100_000), 'too large'],
  ])('is refused with the cause (%#)', (text, cause) =>
    expect(imported(system, text)).toMatch(cause),
  );
});

test.each(['power-d6', 'osr', 'high-point'])('a version 1 %s file imports whole', (system) => {
  const path = `../table/core/characters/fixtures/${system}-version-1.json`;
  const file = readFileSync(new URL(path, import.meta.url), 'utf8');
  expect(JSON.parse(imported(system, file))).toMatchObject({ ...JSON.parse(file), version: 2 });
});

describe.each([...GAMES.keys()])('in %s', (system) => {
  const base64 = 'ab+/'.repeat(40_000);
  function fileWithPortrait() {
    const { game, gm } = new TestTable(system, { demo: true });
    const portrait = `data:image/webp;base64,${base64}`;
    return characterFile(game.rules, gm.views, gm.all('dossier')[0].id, portrait);
  }

  test('a portrait arrives with its character, and goes and returns with undo', () => {
    const { text, ...picture } = splitPictures(fileWithPortrait());
    expect(picture.portrait).toBe(base64);
    const table = new TestTable(system);
    const mina = table.join('Mina');
    mina.must({ type: 'character.import', text, image: 'me.webp' });
    const worn = [{ id: mina.all('dossier')[0].id, image: 'me.webp' }];
    expect(table.spectator.all('portrait')).toEqual(worn);
    table.gm.must({ type: 'history.undo' });
    expect(table.spectator.all('portrait')).toEqual([]);
    table.gm.must({ type: 'history.redo' });
    expect(table.spectator.all('portrait')).toEqual(worn);
  });

  test('a script may send the whole file, and the log says what was left out', () => {
    const { gm } = new TestTable(system);
    gm.must({ type: 'character.import', text: fileWithPortrait() });
    expect(gm.last('character.imported').text).toContain('without its portrait');
  });
});

test.each([
  '{ " Portrait " :\r\n "data:image/png;base64,ab+/" }',
  "{ portrait: 'data:image/png;base64,ab+/' }",
  String.raw`{"portrait":"data:image\/png;base64,ab\u002B\/"}`,
])('the portrait is found in %s', (file) => expect(splitPictures(file).portrait).toBe('ab+/'));

test('notes that quote a portrait are left alone', () => {
  const text = JSON.stringify({ notes: `"portrait": "data:one", portrait: 'data:two'` });
  expect(splitPictures(text)).toEqual({ text, portrait: undefined, artwork: new Map() });
});

test('HP above the maximum is refused', () => {
  expect(imported('osr', sample('osr').replace(/"hp": \d+/, '"hp": 999'))).toMatch('“hp” can be');
});

test('a player with a ranger cannot import another', () => {
  const table = new TestTable('power-d6', { demo: true });
  const mina = table.join('Mina', table.gm.all('ranger')[0].id);
  expect(mina.send({ type: 'character.import', text: fileAt(table) }).reason).toMatch('already');
});

test('a ranger’s own helmet and zord travel in their file', () => {
  const { game, gm } = new TestTable('power-d6', { demo: true });
  const art = { helmet: 'data:image/webp;base64,aa', zord: 'data:image/webp;base64,bb' };
  const file = characterFile(game.rules, gm.views, gm.all('dossier')[0].id, undefined, art);
  const { text, artwork } = splitPictures(file);
  expect(Object.fromEntries(artwork)).toEqual({ helmet: 'aa', zord: 'bb' });
  const table = new TestTable('power-d6');
  const uploads = { helmet: 'a.webp', zord: 'b.webp' };
  table.join('Mina').must({ type: 'character.import', text, artwork: uploads });
  expect(table.spectator.all('artwork').map(({ image }) => image)).toEqual(['a.webp', 'b.webp']);
});
