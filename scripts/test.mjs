import { ensurePackages, RIVALS } from './packages.mjs';
import { run } from './shell.mjs';

ensurePackages();
ensurePackages(RIVALS);
// It needs the packages, so it is imported after they are installed.
const { ensureChromium, ensureFirefox, ensureHeadlessShell, ensureProgram, ensureWebKitAndQt } =
  await import('./programs.mjs');
await ensureChromium();
ensureFirefox();
ensureWebKitAndQt();
ensureProgram('redis-server', 'redis');
ensureProgram('nginx');
ensureProgram('caddy');
ensureProgram('openssl');
ensureProgram('curl');
ensureHeadlessShell();

run('npm run lint');
run('npm run types');
run('vitest run');
run('npm run build');
run('playwright test');
