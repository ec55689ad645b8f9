import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { EVERY_INTERFACE, type Settings } from './flags.ts';

type Interface = Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>;

const LOOPBACK = /^(localhost$|127\.|::1$)/;
// Home routers hand out the first of these; VPNs and container bridges favour the others.
const LIKELY_LANS = ['192.168.', '10.', ''];

/** What the host reads once the server listens. */
export function banner(settings: Settings, interfaces: readonly Interface[]): string {
  const { host, port, data, redis } = settings;
  const link = (address: string) => `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
  const kept = `Tables are kept in ${redis ? `Redis at ${new URL(redis).host}` : data}`;
  const ready = (address: string, ...notes: string[]) =>
    [`Rollcall is ready at ${link(address)}`, kept, ...notes].join('\n');

  if (LOOPBACK.test(host)) {
    return ready(host, 'Only this computer can open it. To play over your network, add --share.');
  }
  if (host !== EVERY_INTERFACE && host !== '::') return ready(host);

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

function lanAddresses(interfaces: readonly Interface[]): string[] {
  const rank = (address: string) => LIKELY_LANS.findIndex((prefix) => address.startsWith(prefix));
  return interfaces
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}
