import { renderUnicodeCompact } from 'uqr';
import { type Interface, isEveryInterface, isLoopback, lanAddresses, originOf } from '../lan.ts';
import type { Settings } from './flags.ts';

/** What the host reads once the server listens. */
export function banner(settings: Settings, interfaces: readonly Interface[]): string {
  const { host, port, data, redis } = settings;
  const link = (address: string) => originOf(address, port);
  const kept = `Tables are kept in ${redis ? `Redis at ${new URL(redis).host}` : data}`;
  const ready = (address: string, ...notes: string[]) =>
    [`Rollcall is ready at ${link(address)}`, kept, ...notes].join('\n');

  if (isLoopback(host)) {
    return ready(host, 'Only this computer can open it. To play over your network, add --share.');
  }
  if (!isEveryInterface(host)) return ready(host);

  const [lan, ...others] = lanAddresses(interfaces);
  if (lan === undefined) {
    return ready('127.0.0.1', 'This computer is on no network, so nobody else can join yet.');
  }
  return ready(
    lan,
    ...others.map((address) => `Also at ${link(address)}`),
    'Open that link yourself too, so that your invitations work for everyone on your network.',
    '',
    renderUnicodeCompact(link(lan), { border: 2 }),
  );
}
