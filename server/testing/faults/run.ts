import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { connect } from '#shared/client/index.ts';
import { openStore } from '../../storage/open-store.ts';
import { startChild } from '../child.ts';
import { freePort, scratchFolder } from '../scratch.ts';
import { scratchStorage } from '../storage.ts';
import { audit } from './audit.ts';
import { startBalancer } from './balancer.ts';
import { Bot, seededBelow } from './bot.ts';
import { bundleServer } from './bundle.ts';
import { faultsFor, until } from './faults.ts';
import { takePart, uploadTrack } from './session.ts';

const SYSTEMS = ['power-d6', 'osr', 'free-play'];
/** Time for the last frames to arrive. */
const QUIET_MS = 1000;
const FAULT_MS = 120_000;
const VOTE_MS = 250;

async function startNode(program, flags) {
  const port = await freePort();
  const node = {
    port,
    async start() {
      const args = [program, '--port', String(port), ...flags];
      node.child = await startChild(process.execPath, args, /Rollcall is ready/);
      return node;
    },
  };
  return node.start();
}

/** Two GMs and two players, who play, and a spectator, who cheers and votes. */
async function setTable(url, system, below, cleanUps) {
  const body = JSON.stringify({ system, name: 'Faults', demo: true });
  const { id, links } = await (await fetch(`${url}/api/tables`, { method: 'POST', body })).json();
  const seats = [];
  for (const [n, role] of ['gm', 'gm', 'player', 'player', 'spectator'].entries()) {
    seats.push(await connect(links[role], role === 'player' ? { name: `Player ${n}` } : {}));
    cleanUps.push(() => seats[n].close());
  }
  await uploadTrack(seats[0]);
  const bots = seats.slice(0, -1).map((seat, place) => new Bot(seat, place, below(2 ** 30)));
  return { id, system, seats, bots };
}

async function run({ store: kind, seed, commands, faults, without }, cleanUps) {
  const below = seededBelow(seed);
  const folder = await scratchFolder();
  cleanUps.push(folder.remove);
  const storage = await scratchStorage(kind);
  cleanUps.push(storage.remove);
  const program = await bundleServer(folder.path, without);
  const nodes = await Promise.all(
    Array.from({ length: storage.redis ? 3 : 1 }, () => startNode(program, storage.flags)),
  );
  const killNodes = () => Promise.all(nodes.map(({ child }) => child.kill()));
  const balancer = await startBalancer(nodes.map(({ port }) => port));
  cleanUps.push(killNodes, balancer.close);
  const tables = [];
  for (const system of SYSTEMS) tables.push(await setTable(balancer.url, system, below, cleanUps));
  const [seats, bots] = ['seats', 'bots'].map((part) => tables.flatMap((table) => table[part]));
  const total = (count) => bots.reduce((sum, bot) => sum + count(bot), 0);
  const accepted = () => total((bot) => bot.accepted);

  let stopped = 0;
  for (const bot of bots) void bot.play().then(() => stopped++);
  const voting = setInterval(() => {
    for (const table of tables) takePart(table.seats.at(-1), Date.now() % 2);
  }, VOTE_MS);
  const reconnects = [];
  const menu = faultsFor({ storage, nodes, balancer, seats, bots, below, reconnects });
  const inflicted = {};
  const problems = {};
  // A run that stalls has failed, and the audit may say why.
  const stalled = ({ message }) => {
    problems.stalled ??= message;
  };

  async function inflictAll() {
    // Faults are dealt from a deck, so that even a short run has every kind.
    const deck = [];
    for (let n = 1; n <= faults; n++) {
      const due = Math.max(accepted() + 20, (commands * n) / faults);
      await until('play goes on', () => accepted() >= due);
      if (deck.length === 0) deck.push(...Object.keys(menu));
      const [name] = deck.splice(below(deck.length), 1);
      await Promise.race([
        menu[name](),
        sleep(FAULT_MS, undefined, { ref: false }).then(() =>
          Promise.reject(new Error(`Never ended: ${name}.`)),
        ),
      ]);
      inflicted[name] = (inflicted[name] ?? 0) + 1;
    }
  }

  await inflictAll().catch(stalled);
  clearInterval(voting);
  for (const bot of bots) bot.playing = false;
  await until('every command is answered', () => stopped === bots.length).catch(stalled);
  await until('all is well', () => seats.every((s) => s.status === 'online' && !s.outage)).catch(
    stalled,
  );
  // The server closes a poll by itself, and could do so just as it is killed.
  for (const [gm] of problems.stalled ? [] : tables.map((table) => table.seats))
    for (const { id } of gm.all('poll')) await gm.send({ type: 'poll.remove', poll: id });
  const revisions = () => seats.map(({ revision }) => revision).join();
  for (let before = ''; before !== revisions(); await sleep(QUIET_MS)) before = revisions();

  await killNodes();
  const store = await openStore(storage.options, pino({ enabled: false }));
  cleanUps.push(store.close);
  const written = new Set<string>();
  for (const table of tables)
    for (const [name, count] of Object.entries(await audit(store, table, written)))
      if (count > 0) problems[name] = (problems[name] ?? 0) + count;
  return {
    accepted: accepted(),
    refused: total((bot) => bot.answers.length - bot.accepted),
    sessions: total((bot) => bot.sessions),
    written: [...written].sort().join(' '),
    faults: inflicted,
    reconnects: reconnects.length,
    slowestReconnectMs: Math.round(Math.max(0, ...reconnects)),
    problems,
  };
}

/** Plays until `commands` have been accepted and `faults` inflicted, then audits the store. */
export async function runFaults(plan) {
  const cleanUps = [];
  try {
    return await run(plan, cleanUps);
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
