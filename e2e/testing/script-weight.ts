import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

export const MOST_SCRIPT_KB = 350;

/** Notes the scripts that a page fetches from now on. The function gives their gzipped kilobytes. */
export function weighScripts(page: Page): () => Promise<number> {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (new URL(response.url()).pathname.endsWith('.js')) bodies.push(response.body());
  });
  return async () =>
    (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}
