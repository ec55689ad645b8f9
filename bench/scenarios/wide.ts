import { connect, type Seat } from '#shared/client/index.ts';
import type { Game } from '#shared/engine/game.ts';
import { type CommandMessage, GAMES } from '#shared/systems/registry.ts';
import type { System } from '#shared/table/system.ts';
import { luck } from '#shared/testing/luck.ts';
import { anyCommand, randomMove } from '#shared/testing/random-play.ts';
import { startGameServer } from '../../server/testing/game-server.ts';
import { createTable, must } from '../peers/rollcall.ts';
import { median, quantile } from '../quantile.ts';
import { type Finding, grid, type Scenario } from '../report.ts';
import { timed } from '../timed.ts';

const USUAL_TOKENS = 30;
const SPELLS = 40;
const MOVES_A_SPELL = 60;
/** A command is made up this many times a spell, until enough of its kind have been accepted. */
const TRIES = 25;
const ENOUGH = 8;
const CLICK_MS = 100;
const LISTED = 8;

type Timings = Map<string, number[]>;

/** Random play from the demo, with every command tried in each spell. A rewind then restores the size. */
async function timeEverything(url: string, game: Game<System>, tokens: number, seed: number) {
  const links = await createTable(url, { system: game.rules.id, demo: true });
  const [timings, choices]: [Timings, ReturnType<typeof luck>] = [new Map(), luck(seed)];
  async function time<T>(name: string, work: () => Promise<T>, counts = (_value: T) => true) {
    const { value, took } = await timed(work);
    if (counts(value)) timings.set(name, [...(timings.get(name) ?? []), took]);
    return value;
  }
  const player = await connect(links.player, { name: 'Mina' });
  let gm = await connect(links.gm);
  await crowd(gm, game.rules, tokens);
  const start = Date.now() + 100;
  await new Promise((resolve) => setTimeout(resolve, 200));

  for (let spell = 0; spell < SPELLS; spell++) {
    const table = { game, gm, seats: [gm, player] };
    const send = (seat: Seat, command: ReturnType<typeof anyCommand>) =>
      time(
        command.type,
        () => seat.send(command as CommandMessage),
        ({ ok }) => ok,
      );
    for (let n = 0; n < MOVES_A_SPELL; n++) {
      const { seat, command } = randomMove(table, choices);
      if (!BARRING.has(command.type)) await send(seat === 0 ? gm : player, command);
    }
    for (const command of choices.shuffled([...game.commands.values()])) {
      if (BARRING.has(command.type)) continue;
      const rare = (timings.get(command.type)?.length ?? 0) < ENOUGH;
      for (let tries = rare ? TRIES : 1; tries > 0; tries--) {
        const { ok } = await send(
          command.roles.includes('gm') ? gm : player,
          anyCommand(table, choices, command),
        );
        if (ok) break;
      }
    }
    await time('seek', () => gm.ask('moment', { at: choices.between(start, Date.now()) }));
    await time('log', () => gm.ask('log', { until: Date.now() }));
    await time('timeline', () => gm.ask('timeline', {}));
    await send(gm, { type: 'history.rewind', to: start });
    gm.close();
    gm = await time('joining', () => connect(links.gm));
  }
  for (const seat of [gm, player]) seat.close();
  return timings;
}

/** These would put the benchmark's own seats out. */
const BARRING = new Set(['seat.remove', 'seat.promote', 'link.replace']);

async function crowd(gm: Seat, rules: System, tokens: number): Promise<void> {
  const [foe] = rules.foes(gm.views);
  while (foe && gm.all('token').length < tokens) {
    const count = Math.min(50, tokens - gm.all('token').length);
    await must(gm, { type: 'foe.place', foe: foe.id, at: { x: 15, y: 10 }, count });
  }
}

export const wide: Scenario = {
  title: 'Every command, at the usual size and at ten times it',
  async run() {
    // New inputs in each run, so that nothing can be tuned to them.
    const seed = Date.now() % 1e6;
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
        const untimed = [...game.commands.keys()].filter((type) => !large.has(type));
        console.log(`${id}: random play never got these accepted: ${untimed.join(', ')}\n`);
        findings.push(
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
    const slowest = rows.sort((a, b) => b[3] - a[3]).slice(0, LISTED);
    console.log(
      `${grid([`The slowest, seed ${seed}`, 'Median at 30, ms', 'At 300', 'p95 at 300'], slowest)}\n`,
    );
    return findings;
  },
};
