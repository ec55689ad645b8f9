import { once } from 'node:events';
import { mkdir, mkdtemp, readFile, realpath, writeFile } from 'node:fs/promises';
import { createServer, get, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { nanoid } from 'nanoid';
import { erase } from '../disk.ts';
import { errorText, StartupError } from '../errors.ts';
import type { Catalog } from './catalog.ts';

/** In bytes. This is macOS's limit, which is lower than Linux's. */
const LONGEST_SOCKET_PATH = 103;

const folderOf = (data: string) => join(data, 'control');
const addressFileOf = (data: string) => join(folderOf(data), 'address');

/**
 * LevelDB admits one process, so a server offers its catalog to the command line on a local socket.
 * Only the holder of LevelDB's lock may call this. Returns a function that stops it.
 */
export async function serveControl(data: string, catalog: Catalog): Promise<() => Promise<void>> {
  const folder = folderOf(data);
  await erase(folder);
  await mkdir(folder, { mode: 0o700 });
  const { address, home } = await privateAddress(folder);
  const server = createServer((request, response) => {
    answer(catalog, request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end(errorText(error));
    });
  });
  await once(server.listen(address), 'listening');
  await writeFile(addressFileOf(data), `${await realpath(data)}\n${address}`, { mode: 0o600 });
  return async () => {
    server.close().closeAllConnections();
    for (const path of [home, folder]) await erase(path);
  };
}

/**
 * A socket in a folder that only this user can enter. On Windows it is a named pipe, to which by
 * default only its creator and administrators can write, and so send a request.
 */
async function privateAddress(folder: string): Promise<{ address: string; home: string }> {
  if (process.platform === 'win32')
    return { address: `\\\\.\\pipe\\rollcall-${nanoid()}`, home: folder };
  const fits = Buffer.byteLength(join(folder, 'socket')) <= LONGEST_SOCKET_PATH;
  const home = fits ? folder : await mkdtemp(join(tmpdir(), 'rollcall-'));
  return { address: join(home, 'socket'), home };
}

async function answer(catalog: Catalog, { url = '' }: IncomingMessage, response: ServerResponse) {
  const [, route, table = ''] = url.split('/');
  if (route === 'backup') await pipeline(await catalog.backup(), response);
  else if (route === 'list') response.end(JSON.stringify(await catalog.list()));
  else if (route === 'link')
    response.end(JSON.stringify(await catalog.gmSecret(decodeURIComponent(table))));
  else throw new Error('The running server is of another version. Restart it.');
}

/** The catalog of the server that is using a data folder, if this user can reach one. */
export async function reachServer(data: string): Promise<Catalog | undefined> {
  const socketPath = await liveAddress(data).catch(() => undefined);
  if (socketPath === undefined) return undefined;
  async function ask(path: string): Promise<IncomingMessage> {
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      get({ socketPath, path, agent: false }, resolve).on('error', reject),
    );
    if (response.statusCode !== 200) throw new StartupError(await text(response));
    return response;
  }
  const askJson = async (path: string) => JSON.parse(await text(await ask(path)));
  return {
    list: () => askJson('/list'),
    gmSecret: (table) => askJson(`/link/${encodeURIComponent(table)}`),
    backup: () => ask('/backup'),
  };
}

/** A killed server leaves its address behind, and so does a copy of a running server's folder. */
async function liveAddress(data: string): Promise<string | undefined> {
  const [folder, address] = (await readFile(addressFileOf(data), 'utf8')).split('\n');
  if (!address || folder !== (await realpath(data))) return undefined;
  const socket = connect({ path: address });
  await once(socket, 'connect').finally(() => socket.destroy());
  return address;
}
