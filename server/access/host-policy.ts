import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { isLoopbackName } from '#shared/client/link.ts';
import type { GuestTables } from '#shared/protocol/host.ts';
import { erase, syncFolder } from '../disk.ts';
import { isSameSecret } from './admission.ts';
import { isHostSecret } from './host.ts';
import { hostnameOf } from './request-origin.ts';

export interface PolicyOptions {
  /** If set, only those who show it can make a table. */
  readonly hostKey?: string | undefined;
  /** Whether anyone may make tables on a server that others can reach. */
  readonly allowGuestTables?: boolean | undefined;
}

/** What decides who may make or import a table. */
interface Policy extends PolicyOptions {
  readonly data: string;
  readonly reach: { readonly isShared: boolean };
}

/** The switch is on while this file exists, for every node that shares the data folder. */
const switchFile = (data: string) => join(data, 'allow-guest-tables');

export function guestTables({ data, hostKey, allowGuestTables }: Policy): GuestTables {
  if (hostKey !== undefined) return { allowed: false, setBy: 'host-key' };
  if (allowGuestTables) return { allowed: true, setBy: 'flag' };
  return { allowed: existsSync(switchFile(data)), setBy: 'switch' };
}

export async function switchGuestTables(data: string, allowed: boolean): Promise<void> {
  await mkdir(data, { recursive: true });
  await (allowed ? writeFile(switchFile(data), '') : erase(switchFile(data)));
  await syncFolder(data);
}

const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-real-ip'];

/** Notices a proxy or tunnel that the server was not told of. Forging these signs gains nothing. */
const wasRelayed = ({ headers }: IncomingMessage): boolean =>
  !isLoopbackName(hostnameOf(`http://${headers.host ?? ''}`) ?? '') ||
  PROXY_HEADERS.some((name) => name in headers);

/** `shown` is the request's bearer token: the host link's secret, the host key or nothing. */
export async function mayCreateTable(
  policy: Policy,
  request: IncomingMessage,
  shown: string | undefined,
): Promise<boolean> {
  const { data, hostKey, reach } = policy;
  if (await isHostSecret(data, shown)) return true;
  if (hostKey !== undefined) return isSameSecret(hostKey, shown ?? '');
  return !(reach.isShared || wasRelayed(request)) || guestTables(policy).allowed;
}
