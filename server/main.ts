#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { run } from './cli/run.ts';
import { staticPages } from './http/pages.ts';

// This path holds both from server/main.ts and from its bundle, dist/main.js.
await run(() => staticPages(fileURLToPath(new URL('../dist/web', import.meta.url))));
