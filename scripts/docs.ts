import { writeFileSync } from 'node:fs';
import { GENERATED_PAGES } from './generated-pages.ts';

for (const [path, text] of Object.entries(GENERATED_PAGES)) writeFileSync(path, text);
