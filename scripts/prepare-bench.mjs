import './build.mjs';
import { ensurePackages, RIVALS } from './packages.mjs';
import { ensureChromium, ensureProgram } from './programs.mjs';

ensurePackages(RIVALS);
await ensureChromium();
ensureProgram('redis-server', 'redis');
