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
  const links = found(page, /(?:\]\(|<img src=")(?!https?:)([^)#"]+)/g).map((link) =>
    join(dirname(page), link),
  );
  const paths = found(page, /`((?:app|bench|e2e|scripts|server|shared)\/[\w./-]+)`/g);
  expect([...links, ...paths].filter((path) => !existsSync(path))).toEqual([]);
  expect(found(page, /npm run ([\w-]+)/g).filter((name) => !(name in scripts))).toEqual([]);
});

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replaceAll(/[^\w -]/g, '')
    .replaceAll(' ', '-');

test.each(pages)('%s links only to headings that exist', (page) => {
  const broken = found(page, /\]\(((?:[\w./-]+\.md)?#[^)]+)\)/g).filter((link) => {
    const [file, anchor] = link.split('#');
    const headings = found(file ? join(dirname(page), file) : page, /^#+ (.+)/gm);
    return !headings.map(anchorOf).includes(anchor);
  });
  expect(broken).toEqual([]);
});
