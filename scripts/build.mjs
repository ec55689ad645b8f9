import { ensurePackages } from './packages.mjs';
import { buildPages, buildServer } from './targets.mjs';

ensurePackages();
await buildServer();
await buildPages();
