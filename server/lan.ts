import { isIPv6, type Server } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

export type Interface = Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>;

export const EVERY_INTERFACE = '0.0.0.0';

// Home routers hand out the first of these; VPNs and container bridges favour the others.
const LIKELY_LANS = ['192.168.', '10.', ''];

export const isLoopback = (host: string): boolean =>
  /^(localhost$|(::ffff:)?127\.|::1$)/.test(host);

export const isEveryInterface = (host: string): boolean =>
  host === EVERY_INTERFACE || host === '::';

export const originOf = (address: string, port: number): string =>
  `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;

export function portOf(server: Server): number {
  const address = server.address();
  return typeof address === 'object' && address ? address.port : 0;
}

export const ownInterfaces = (): Interface[] =>
  Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);

/** The likeliest first. */
export function lanAddresses(interfaces: readonly Interface[]): string[] {
  const rank = (address: string) => LIKELY_LANS.findIndex((prefix) => address.startsWith(prefix));
  return interfaces
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}

/** Where others on the network reach a server that listens on `host`, if they can. */
export function lanOrigin(
  host: string,
  port: number,
  interfaces?: readonly Interface[],
): string | null {
  const [address] = isEveryInterface(host) ? lanAddresses(interfaces ?? ownInterfaces()) : [host];
  return address === undefined || isLoopback(address) ? null : originOf(address, port);
}
