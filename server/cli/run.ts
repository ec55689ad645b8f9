import { destination, pino } from 'pino';
import manifest from '../../package.json' with { type: 'json' };
import type { Pages } from '../http/pages.ts';
import { ownInterfaces } from '../lan.ts';
import { serve } from '../serve.ts';
import { StartupError } from '../startup-error.ts';
import { openStore } from '../storage/open-store.ts';
import { banner } from './banner.ts';
import { HELP, parseFlags, type Settings } from './flags.ts';
import { listenFailure } from './listen-failure.ts';

/** Runs the command line to its end, with the built pages or Next's live ones. */
export async function run(openPages: () => Pages | Promise<Pages>): Promise<never> {
  try {
    const request = parseFlags(process.argv.slice(2), process.env);
    if (request === 'help') console.log(HELP);
    else if (request === 'version') console.log(manifest.version);
    else await serveUntilStopped(request, await openPages());
    process.exit(0);
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(1);
  }
}

async function serveUntilStopped(settings: Settings, pages: Pages): Promise<void> {
  const log = pino({ base: null }, destination({ dest: 2, sync: true }));
  const store = await openStore(settings, log);
  try {
    const { data, host, port } = settings;
    const server = await serve({ store, data, host, port, pages, log }).catch((error: unknown) => {
      throw listenFailure(error, settings);
    });
    const stopped = stopSignal();
    console.log(banner({ ...settings, port: server.port }, ownInterfaces()));
    await stopped;
    await server.close();
  } finally {
    await store.close();
  }
}

/** The listeners stay on, because under npm one Ctrl+C arrives twice. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}
