import { Hono } from 'hono';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { connect } from '#shared/client/index.ts';
import { serve } from '../serve.ts';
import { openStore } from '../storage/open-store.ts';
import { scratchStorage } from './storage.ts';

const log = pino({ level: 'silent' });

/** An empty store that lasts as long as the test. */
export async function testStorage(kind = 'level') {
  const storage = await scratchStorage(kind);
  onTestFinished(storage.remove);
  return storage;
}

/** A server in this process, where a test can reach its store. It stops when the test ends. */
export async function testServer(storage?, port = 0, settings = {}) {
  storage ??= await testStorage();
  const { options } = storage;
  const { data } = options;
  const store = await openStore(options, log);
  const server = await serve({
    store,
    data,
    host: '127.0.0.1',
    port,
    pages: new Hono(),
    log,
    ...settings,
  });
  let stopping: Promise<void>;
  const stop = () => {
    stopping ??= server.close().then(() => store.close());
    return stopping;
  };
  onTestFinished(stop);
  const url = `http://127.0.0.1:${server.port}`;
  const post = (path, body, headers?) => fetch(url + path, { method: 'POST', body, headers });
  return {
    storage,
    store,
    data,
    url,
    port: server.port,
    stop,
    post,
    async newTable(fields = {}) {
      const body = JSON.stringify({ system: 'power-d6', name: 'Test', demo: true, ...fields });
      return (await post('/api/tables', body)).json();
    },
  };
}

/** `connect`, closed when the test ends. */
export async function testSeat(link, options?) {
  const seat = await connect(link, options);
  onTestFinished(() => seat.close());
  return seat;
}
