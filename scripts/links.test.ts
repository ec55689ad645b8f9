import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const pages = ['.', 'docs'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);
const found = (page, pattern) =>
  [...readFileSync(page, 'utf8').matchAll(pattern)].map(([, match]) => match);

test.each(pages)('%s names only pages, files and scripts that exist', (page) => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const links = found(page, /\]\((?!https?:)([^)#]+)/g).map((link) => join(dirname(page), link));
  const paths = found(page, /`((?:app|bench|e2e|scripts|server|shared)\/[\w./-]+)`/g);
  expect([...links, ...paths].filter((path) => !existsSync(path))).toEqual([]);
  expect(found(page, /npm run ([\w-]+)/g).filter((name) => !(name in scripts))).toEqual([]);
});
