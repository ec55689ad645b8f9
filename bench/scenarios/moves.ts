import { OURS, THEIRS } from '../peers/all.ts';
import type { Peer } from '../peers/peer.ts';
import { median } from '../quantile.ts';
import { type Finding, grid, type Options, type Scenario } from '../report.ts';
import { timed } from '../timed.ts';
import { readUsage } from '../usage.ts';
import { play, usualTable, withServer } from '../workload.ts';

const TABLES = 20;
const SEATS = 8;
const MOVES_A_SECOND = 200;
const FIGURES = {
  cpu: 'CPU, µs',
  flatOut: 'CPU flat out, µs',
  storeCpu: 'Redis’s CPU, µs',
  bytes: 'Bytes a seat',
  latency: 'Median latency, ms',
  rate: 'Moves a second',
};

/** Twenty tables share 200 moves a second. A move is done when all eight seats have it. */
export const measureMoves = (
  peer: Peer,
  tokens: number,
  { seconds, warmUpMoves }: Pick<Options, 'seconds' | 'warmUpMoves'>,
) =>
  withServer(peer, async ({ server, open }) => {
    const rate = Math.min(MOVES_A_SECOND, peer.mostMoves?.(tokens) ?? Infinity);
    const movers = await open(TABLES, usualTable(tokens));
    const half = Math.ceil((warmUpMoves * rate) / MOVES_A_SECOND / 2);
    await play(movers, half, Infinity);
    const { cpu: halfway } = await readUsage(server.process);
    await play(movers, half, Infinity);

    const read = async () => ({
      ...(await readUsage(server.process)),
      storeCpu: (await server.storeCpu?.()) ?? 0,
    });
    const moves = seconds * rate;
    const before = await read();
    const { value: latencies, took } = await timed(() => play(movers, moves, rate));
    const after = await read();

    if (peer.secrecy !== 'none')
      for (const mover of movers) await mover.assertSecrecy(peer.secrecy);
    return {
      cpu: (after.cpu - before.cpu) / moves,
      flatOut: (before.cpu - halfway) / half,
      storeCpu: (after.storeCpu - before.storeCpu) / moves,
      bytes: (after.bytes - before.bytes) / moves / SEATS,
      latency: median(latencies),
      rate: (moves / took) * 1000,
    };
  });

type Figures = Awaited<ReturnType<typeof measureMoves>>;

/** The peers take turns in each run, so that a busy spell falls on them all. Gives the medians. */
async function compare(peers: readonly Peer[], tokens: number, options: Options) {
  const samples: { peer: Peer; figures: Figures }[] = [];
  for (let run = 0; run < options.runs; run++)
    for (const peer of peers)
      samples.push({ peer, figures: await measureMoves(peer, tokens, options) });
  const of = (peer: Peer, name: keyof Figures) =>
    median(samples.filter((one) => one.peer === peer).map(({ figures }) => figures[name]));
  const row = (peer: Peer) => [
    peer.name,
    of(peer, 'cpu'),
    of(peer, 'flatOut'),
    of(peer, 'storeCpu') || '',
    of(peer, 'bytes'),
    of(peer, 'latency'),
    of(peer, 'rate'),
  ];
  console.log(`${grid([`${tokens} tokens`, ...Object.values(FIGURES)], peers.map(row))}\n`);
  return of;
}

export const moves: Scenario = {
  title: 'Moves',
  async run(options) {
    const { boardgame, colyseus } = THEIRS;
    const everyone = [...Object.values(THEIRS), ...OURS];
    const small = await compare(everyone, 30, options);
    const big = await compare(everyone, 500, options);
    const huge = await compare(OURS, 2000, options);
    return OURS.flatMap((ours): Finding[] => {
      const against = (of: typeof small, name: keyof Figures, peer: Peer) => ({
        value: of(ours, name),
        beside: [peer.name, of(peer, name)] as const,
      });
      return [
        {
          what: 'CPU a move, 30 tokens',
          unit: 'µs',
          ...against(small, 'cpu', boardgame),
          most: 0.5,
        },
        {
          what: 'CPU a move, 500 tokens',
          unit: 'µs',
          ...against(big, 'cpu', boardgame),
          most: 0.125,
        },
        {
          what: 'CPU a move, 2,000 tokens',
          unit: 'µs',
          value: huge(ours, 'cpu'),
          beside: ['30 tokens', small(ours, 'cpu')] as const,
          most: 1.3,
        },
        {
          what: 'Median latency, 500 tokens',
          unit: 'ms',
          ...against(big, 'latency', colyseus),
          most: 0.1,
        },
        { what: 'Bytes a seat a move', unit: 'B', value: big(ours, 'bytes'), most: 120 },
      ].map((finding) => ({ ...finding, what: `${ours.name}: ${finding.what}` }));
    });
  },
};
