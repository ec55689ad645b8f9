import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../server/testing/scratch.ts';
import { whenChanged } from './when-changed.mjs';

async function builtProject() {
  const { path: root, remove } = await scratchFolder();
  onTestFinished(remove);
  const target = { root, sources: ['src'], stamp: 'dist/stamp' };
  const file = (name: string) => join(root, 'src', name);
  async function rebuilds() {
    const build = vi.fn();
    await whenChanged(target, build);
    return build.mock.calls.length > 0;
  }
  mkdirSync(file(''));
  writeFileSync(file('a.ts'), 'one');
  expect(await rebuilds()).toBe(true);
  return { target, file, rebuilds };
}

test('an edit or a rename rebuilds; a touch or a test does not', async () => {
  const { file, rebuilds } = await builtProject();
  writeFileSync(file('a.ts'), 'one');
  writeFileSync(file('a.test.ts'), 'a test');
  expect(await rebuilds()).toBe(false);
  writeFileSync(file('a.ts'), 'two');
  expect(await rebuilds()).toBe(true);
  renameSync(file('a.ts'), file('b.ts'));
  expect(await rebuilds()).toBe(true);
});

test('after a failed build, even the old sources rebuild', async () => {
  const { target, file, rebuilds } = await builtProject();
  writeFileSync(file('a.ts'), 'broken');
  await expect(whenChanged(target, () => Promise.reject(new Error('no')))).rejects.toThrow('no');
  writeFileSync(file('a.ts'), 'one');
  expect(await rebuilds()).toBe(true);
});
