import { ensurePackages, RIVALS } from './packages.mjs';
import { ensureChromium, ensureProgram } from './programs.mjs';
import { run } from './shell.mjs';

ensurePackages();
ensurePackages(RIVALS);
await ensureChromium();
ensureProgram('redis-server', 'redis');
ensureProgram('nginx');
ensureProgram('openssl');

run('npm run lint');
run('npm run types');
run('vitest run');
run('npm run build');
run('playwright test');
