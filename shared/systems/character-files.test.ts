import { describe, expect, test } from 'vitest';
import { characterFile } from '../table/characters/character-file.ts';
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
    [file.replace('"version": 1', '"version": 2'), 'A newer Rollcall wrote that file'],
    [file.replace(system, 'chess'), 'for the game “chess”'],
    [file.replace('"version": 1,', '"version": 1'), 'line 4, column 3'],
    [file.replace('"notes"', '"ntoes"'), 'no field called “ntoes”'],
    [file.replace('"name"', '"NAME": "Twin", "name"'), 'no field called “NAME”'],
    [file.replace('"name": "', '"name": "\uFFFD'), 'save it again as UTF-8'],
    [file.replace(/"(level|Strength)": \d+/, '"$1": 1e9'), /can be at most \d+\. See sheet › /],
    [file.padEnd(100_000), 'too large'],
  ])('is refused with the cause (%#)', (text, cause) =>
    expect(imported(system, text)).toMatch(cause),
  );
});

test('HP above the maximum is refused', () => {
  expect(imported('osr', sample('osr').replace(/"hp": \d+/, '"hp": 999'))).toMatch('“hp” can be');
});

test('a player with a ranger cannot import another', () => {
  const table = new TestTable('power-d6', { demo: true });
  const mina = table.join('Mina', table.gm.all('ranger')[0].id);
  expect(mina.send({ type: 'character.import', text: fileAt(table) }).reason).toMatch('already');
});
