import { destination, pino } from 'pino';
import { renderUnicodeCompact } from 'uqr';
import { hostLink } from '#shared/protocol/host.ts';
import type { TunnelStatus } from '#shared/protocol/reach.ts';
import { hostSecret } from '../access/host.ts';
import { Assets } from '../assets/assets.ts';
import { startMaintenance } from '../backups/maintenance.ts';
import { DISCORD_ORIGIN } from '../discord/webhook.ts';
import { errorCode, StartupError } from '../errors.ts';
import type { Pages } from '../http/pages.ts';
import {
  type Interface,
  isEveryInterface,
  isLoopback,
  lanAddresses,
  originOf,
  ownInterfaces,
} from '../lan.ts';
import { serve } from '../serve.ts';
import { openStore } from '../storage/open-store.ts';
import type { Settings } from './flags.ts';

const POLL_MS = 200;

/** Resolves when the server should stop. The listeners stay on, because under npm one Ctrl+C arrives twice. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
    // npm hands a signal to the shell that it ran us in, and Debian's dies without passing it on.
    if (!['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) return;
    const shell = process.ppid;
    setInterval(() => process.ppid !== shell && resolve('orphaned'), POLL_MS).unref();
  });
}

/** What the host reads once the server listens. */
export function banner(
  settings: Settings,
  interfaces: readonly Interface[],
  secret: string,
): string {
  const { host, port, data, redis, url, tunnel } = settings;
  const link = (address: string) => originOf(address, port);
  const kept = `Tables are kept in ${redis ? `Redis at ${new URL(redis).host}` : data}`;
  const ready = (address: string, ...notes: string[]) =>
    [
      `Rollcall is ready at ${link(address)}`,
      `Open your host link, and keep it to yourself: ${hostLink(url ?? link(address), secret)}`,
      kept,
      ...notes,
    ].join('\n');

  const own = isEveryInterface(host) ? '127.0.0.1' : host;
  if (url !== undefined) {
    return ready(
      own,
      `Invitations use the public address, ${url}`,
      `To bypass that address, on this computer: ${hostLink(link(own), secret)}`,
    );
  }
  if (isLoopback(host) && !tunnel) {
    return ready(
      host,
      'Only this computer can open it. Add --share for your network, or --tunnel for friends elsewhere.',
    );
  }
  if (!isEveryInterface(host)) return ready(host);

  const [lan, ...others] = lanAddresses(interfaces);
  if (lan === undefined) {
    return ready(own, 'This computer is on no network, so nobody else can join yet.');
  }
  return ready(
    lan,
    ...others.map((address) => `Also at ${link(address)}`),
    '',
    renderUnicodeCompact(link(lan), { border: 2 }),
  );
}

/** What the host reads when the tunnel's state changes. `detail` is what `cloudflared` printed. */
function tunnelMessage(status: TunnelStatus, detail: string): string {
  switch (status.state) {
    case 'off':
      return 'The public link is closed.';
    case 'missing':
      return `A public link needs Cloudflare’s free program, cloudflared. Install it with:\n\n  ${status.install}\n\n${status.next}`;
    case 'opening':
      return 'Opening a public link through Cloudflare…';
    case 'failed':
      return `There is no public link just now. ${status.problem} Rollcall will start it again.${detail && `\n  ${detail}`}`;
    case 'reconnecting':
      return 'The public link has lost its connection to Cloudflare, and is reconnecting.';
    case 'open':
      return `The public link is open at ${status.origin}\n${status.changed ? 'Its earlier address no longer works. ' : ''}Invite, at your table, has the links to send.`;
  }
}

/** Puts a failure to listen in plain words. Any other error is a bug, and keeps its stack. */
export function listenFailure(error: unknown, { metrics, ...main }: Settings): unknown {
  const isMetrics = error instanceof Error && 'port' in error && error.port === metrics?.port;
  const [{ host, port }, flag, hostFlag] =
    metrics && isMetrics ? [metrics, '--metrics', '--metrics'] : [main, '--port', '--host'];
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return new StartupError(`Port ${port} is already in use. Choose another with ${flag}.`);
    case 'EACCES':
      return new StartupError(`You may not listen on port ${port}. Try a ${flag} above 1023.`);
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
    case 'EAI_AGAIN':
    case 'EINVAL':
    case 'ENOTFOUND':
      return new StartupError(`${host} is not an address of this computer. Check ${hostFlag}.`);
    default:
      return error;
  }
}

export const openLog = () => pino({ base: null }, destination({ dest: 2, sync: true }));

export async function serveUntilStopped(
  settings: Settings,
  openPages: () => Pages | Promise<Pages>,
): Promise<void> {
  const { data, backups, redis } = settings;
  const log = openLog();
  const store = await openStore(settings, log);
  try {
    const secret = await hostSecret(data);
    const pages = await openPages();
    const options = { ...settings, store, log, pages, discord: { origin: DISCORD_ORIGIN } };
    const server = await serve(options).catch((error: unknown) => {
      throw listenFailure(error, settings);
    });
    const stopped = stopSignal();
    const stores = { store, data, assets: new Assets(data) };
    const stopMaintenance = await startMaintenance(
      stores,
      { backups, shared: redis !== undefined },
      log,
    );
    console.log(banner({ ...settings, port: server.port }, ownInterfaces(), secret));
    const { tunnel } = server.reach;
    tunnel.events.on('status', (status, detail) => console.log(tunnelMessage(status, detail)));
    if (settings.tunnel) tunnel.open();
    await stopped;
    log.info('stopping');
    await Promise.all([server.close(), stopMaintenance()]);
  } finally {
    await store.close();
  }
}
