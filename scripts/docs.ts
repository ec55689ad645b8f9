import { writeFileSync } from 'node:fs';
import { RULES_PAGES } from './rules-pages.ts';

for (const [path, text] of Object.entries(RULES_PAGES)) writeFileSync(path, text);
