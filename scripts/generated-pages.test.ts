import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GENERATED_PAGES } from './generated-pages.ts';

test.each(Object.entries(GENERATED_PAGES))('%s is current', (path, text) => {
  expect(readFileSync(path, 'utf8'), 'Run `npm run docs`.').toBe(text);
});
