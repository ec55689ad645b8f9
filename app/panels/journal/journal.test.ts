import { describe, expect, test } from 'vitest';
import {
  escapeReferences,
  linkTo,
  referenceReader,
} from '#shared/table/story/handouts/references.ts';
import { fencing, prefixing, wrapping } from './formatting.ts';
import { folderTree } from './pages.ts';

describe('the toolbar', () => {
  /** The selection is written as `<…>`. */
  function press(format, marked) {
    const value = marked.replace(/[<>]/g, '');
    const selection = {
      selectionStart: marked.indexOf('<'),
      selectionEnd: marked.indexOf('>') - 1,
    };
    const { from, to, text, select } = format({ value, ...selection });
    const inner = `${text.slice(0, select[0])}<${text.slice(...select)}>${text.slice(select[1])}`;
    return value.slice(0, from) + inner + value.slice(to);
  }

  test('marks go around the words but not their spaces, and come off again', () => {
    const bold = wrapping('**', '**', 'bold');
    expect(press(bold, 'come <alone >now')).toBe('come **<alone>** now');
    expect(press(bold, 'come **<alone>** now')).toBe('come <alone> now');
    expect(press(bold, 'come <>')).toBe('come **<bold>**');
  });

  test('a list takes whole lines, and not the one after the selection', () => {
    expect(press(prefixing('- '), 'o<ne\ntwo\n>three')).toBe('- one\n- two<>\nthree');
    expect(press(prefixing('- '), '- o<>ne')).toBe('one<>');
    expect(press(prefixing('- '), '<>\ntwo')).toBe('- <>\ntwo');
  });

  test('a secret’s markers get lines of their own', () => {
    expect(press(fencing(':::secret', ':::', ''), 'Hello\nThe <mayor> lied')).toBe(
      'Hello\n:::secret\n<The mayor lied>\n:::',
    );
  });
});

describe('references', () => {
  const docks = { kind: 'page', id: 'a1', name: 'The Docks' };
  const scene = { kind: 'scene', id: 'b2', name: 'The Docks' };
  const table = { kind: 'page', id: 'c3', name: 'd6 rumours' };
  const read = referenceReader([docks, scene, table]);

  test('a link finds its target by id or by name, however it is typed', () => {
    for (const inside of ['the  dócks', ' Page : a1 ', 'Places/The Docks#Pier'])
      expect(read(inside)).toEqual({ type: 'link', target: docks, label: 'The Docks' });
    expect(read(linkTo(scene, 'a [dark] | pier').slice(2, -2))).toEqual({
      type: 'link',
      target: scene,
      label: 'a dark pier',
    });
  });

  test('a label’s bar does not end a table’s cell, with or without its backslash', () => {
    for (const inside of ['The Docks|pier', 'The Docks\\|pier']) {
      expect(escapeReferences(`| [[${inside}]] |`)).toBe('| \\[\\[The Docks\\|pier\\]\\] |');
      expect(read(inside)).toEqual({ type: 'link', target: docks, label: 'pier' });
    }
  });

  test('a link to what the reader cannot see is only its label', () => {
    expect(read('cast:4d6|the mayor')).toEqual({ type: 'text', label: 'the mayor' });
    expect(read('Ward6')).toEqual({ type: 'text', label: 'Ward6' });
  });

  test('dice are a roll, unless a page has that title', () => {
    expect(read('2D6 + 1|Notice')).toEqual({ type: 'roll', formula: '2D6 + 1', label: 'Notice' });
    expect(read('d6 rumours').target).toBe(table);
  });

  test('Markdown’s marks are escaped in a reference, but not in code', () => {
    expect(escapeReferences('[[d6*2]] `[[d6*2]]`')).toBe('\\[\\[d6\\*2\\]\\] `[[d6*2]]`');
  });
});

test('folders nest, count their pages, and sort numbers by value', () => {
  const folders = ['Show/Episode 10', 'Show/Episode 2', 'Show/Episode 2', ''];
  const top = folderTree(folders.map((folder) => ({ title: 'Page', folder })));
  expect([top.count, top.pages.length, top.folders[0].count]).toEqual([4, 1, 3]);
  expect(top.folders[0].folders.map(({ path, count }) => [path, count])).toEqual([
    ['Show/Episode 2', 2],
    ['Show/Episode 10', 1],
  ]);
});
