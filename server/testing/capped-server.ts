import { Hono } from 'hono';
import { pino } from 'pino';
import { LIMITS } from '../access/limits.ts';
import { serve } from '../serve.ts';
import { openStore } from '../storage/open-store.ts';

// A server for fuzzing: `capped-server.ts <data folder> <seconds to live>`.
const [data, seconds] = process.argv.slice(2);
setTimeout(() => process.exit(1), Number(seconds) * 1000);
const log = pino();
const store = await openStore({ data }, log);
// Otherwise most of the bad input would be turned away unread.
const plenty = { points: 1e6, duration: 1 };
const rates = Object.fromEntries(Object.keys(LIMITS.rates).map((name) => [name, plenty]));
const limits = { ...LIMITS, rates };
const { port } = await serve({
  store,
  data,
  log,
  limits,
  host: '127.0.0.1',
  port: 0,
  pages: new Hono(),
});
console.log(`Listening at http://127.0.0.1:${port}`);
