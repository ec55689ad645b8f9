import { ensurePackages } from './packages.mjs';
import { ensureChromium, ensureRedis } from './programs.mjs';
import { run } from './shell.mjs';

ensurePackages();
await ensureChromium();
ensureRedis();

run('npm run lint');
run('npm run types');
run('vitest run');
run('npm run build');
run('playwright test');
