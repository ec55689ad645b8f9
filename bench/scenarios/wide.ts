import assert from 'node:assert/strict';
import { nanoid } from 'nanoid';
import sharp from 'sharp';
import { connect, JoinError, type Seat } from '#shared/client/index.ts';
import type { Game } from '#shared/engine/game.ts';
import type { SeatId } from '#shared/engine/viewer.ts';
import { type CommandMessage, GAMES } from '#shared/systems/registry.ts';
import type { System } from '#shared/table/core/table/system.ts';
import { stageOf } from '#shared/table/map/scenes/scene.ts';
import { playableCommands, playWithSetup } from '#shared/testing/command-coverage.ts';
import { seededRandom } from '#shared/testing/random.ts';
import { type Move, randomRound } from '#shared/testing/random-play.ts';
import { wav } from '../../server/testing/audio.ts';
import { startGameServer } from '../../server/testing/game-server.ts';
import { createTable, must } from '../peers/rollcall.ts';
import { median, quantile } from '../quantile.ts';
import { type Finding, grid, type Scenario } from '../report.ts';
import { timed } from '../timed.ts';

const USUAL_TOKENS = 30;
const ROUNDS = 20;
const SEEKS_PER_ROUND = 3;
const CLICK_MS = 100;
const LISTED = 8;
const PIXELS_PER_CELL = 20;

type Timings = Map<string, number[]>;

/** After these the party may no longer be among the whole crowd. */
const RESIZING = /^(scene\.|token\.(remove|hide)|monster\.fate|zords\.)/;

/** From the demo: every command in turn and then rounds of random play. */
async function timeEverything(url: string, game: Game<System>, tokens: number, seed: number) {
  const links = await createTable(url, { system: game.rules.id, demo: true });
  const [timings, choices]: [Timings, ReturnType<typeof seededRandom>] = [
    new Map(),
    seededRandom(seed),
  ];
  async function time<T>(name: string, work: () => Promise<T>, counts = (_value: T) => true) {
    const { value, took } = await timed(work);
    if (counts(value)) timings.set(name, [...(timings.get(name) ?? []), took]);
    return value;
  }
  const player = await connect(links.player, { name: 'Mina' });
  let gm = await connect(links.gm);
  await hangPicture(gm);
  await crowd(gm, game.rules, tokens);
  const start = Date.now() + 100;
  await new Promise((resolve) => setTimeout(resolve, 200));

  const send = ({ seat, command }: Move) =>
    time(
      command.type,
      async () => (await (seat === 0 ? gm : player).send(command as CommandMessage)).ok,
      (ok) => ok,
    );
  const ask = async (name: string, question: () => Promise<{ ok: boolean }>) =>
    assert((await time(name, question)).ok, `A ${name} was refused`);
  async function admit() {
    const guest = await connect(links.player, { name: 'Guest' });
    guest.close();
    return guest;
  }
  async function claim(seat: SeatId) {
    const asking = connect(links.player, { claim: gm.get('seat', seat)?.name, key: nanoid() });
    await assert.rejects(asking, JoinError);
    // Any answer follows the frames that were sent before it.
    await gm.ask('log', { until: 0 });
  }
  async function record() {
    await gm.fetch('/tracks', { method: 'POST', body: new Blob([wav(10)]) });
    await gm.ask('log', { until: 0 });
  }

  for (let n = 0; n < ROUNDS; n++) {
    const table = { game, gm, seats: [gm, player], send, admit, claim, record };
    for (const type of choices.shuffled(playableCommands(game))) {
      await playWithSetup(table, choices, type);
      if (RESIZING.test(type)) await must(gm, { type: 'history.rewind', to: start });
    }
    for (const move of randomRound(table, choices, start)) await send(move);
    for (let seek = 0; seek < SEEKS_PER_ROUND; seek++)
      await ask('seek', () => gm.ask('moment', { at: choices.between(start, Date.now()) }));
    await ask('log', () => gm.ask('log', { until: Date.now() }));
    await ask('timeline', () => gm.ask('timeline', {}));
    gm.close();
    gm = await time('joining', () => connect(links.gm));
  }
  for (const seat of [gm, player]) seat.close();
  return timings;
}

async function hangPicture(gm: Seat): Promise<void> {
  const { id, columns, rows } = stageOf(gm.views);
  const size = { width: columns * PIXELS_PER_CELL, height: rows * PIXELS_PER_CELL };
  const picture = sharp({ create: { ...size, channels: 3, background: 'grey' } });
  const body = new Blob([await picture.png().toBuffer()]);
  assert.equal((await gm.fetch(`/scenes?scene=${id}`, { method: 'POST', body })).status, 201);
}

async function crowd(gm: Seat, rules: System, tokens: number): Promise<void> {
  const [foe] = rules.foes(gm.views);
  while (foe && gm.all('token').length < tokens) {
    const count = Math.min(50, tokens - gm.all('token').length);
    await must(gm, { type: 'foe.place', foe: foe.id, at: { x: 15, y: 10 }, count });
  }
}

export const wide: Scenario = {
  title: 'Every command, at the usual size and at ten times it',
  async run({ seed }) {
    const server = await startGameServer();
    const findings: Finding[] = [];
    const rows: [string, number, number, number][] = [];
    try {
      for (const [id, game] of GAMES) {
        const usual = await timeEverything(server.url, game, USUAL_TOKENS, seed);
        const large = await timeEverything(server.url, game, 10 * USUAL_TOKENS, seed);
        const own = [...large].map(([name, times]): (typeof rows)[number] => [
          `${id} ${name}`,
          median(usual.get(name) ?? times),
          median(times),
          quantile(times, 0.95),
        ]);
        rows.push(...own);
        const untimed = playableCommands(game).filter(
          (type) => !usual.has(type) || !large.has(type),
        );
        if (untimed.length > 0) console.log(`${id}: never accepted: ${untimed.join(', ')}\n`);
        findings.push(
          { what: `${id}: commands left untimed`, value: untimed.length, unit: '', most: 0 },
          {
            what: `${id}: the slowest kind’s p95 at 300 tokens`,
            value: Math.max(...own.map((row) => row[3])),
            unit: 'ms',
            most: CLICK_MS,
          },
          {
            what: `${id}: the steepest growth of a median`,
            value: Math.max(...own.map(([, few, many]) => many / few)),
            unit: '×',
            most: 10,
          },
        );
      }
    } finally {
      await server.stop();
    }
    const worst = {
      slowest: rows.toSorted((a, b) => b[3] - a[3]),
      steepest: rows.toSorted((a, b) => b[2] / b[1] - a[2] / a[1]),
    };
    for (const [how, sorted] of Object.entries(worst)) {
      const head = [`The ${how}`, 'Median at 30, ms', 'At 300', 'p95 at 300'];
      console.log(`${grid(head, sorted.slice(0, LISTED))}\n`);
    }
    return findings;
  },
};
