import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULES_PAGES } from './rules-pages.ts';

test.each(Object.entries(RULES_PAGES))('%s is current', (path, text) => {
  expect(readFileSync(path, 'utf8'), 'Run `npm run docs`.').toBe(text);
});
