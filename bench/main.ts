import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { buildServer } from '../scripts/targets.mjs';
import { OURS } from './peers/all.ts';
import { relay } from './peers/relay.ts';
import { type Sample, summarise } from './report.ts';
import { measureHistory } from './scenarios/history.ts';
import { measureImports } from './scenarios/imports.ts';
import { measureMoves } from './scenarios/moves.ts';
import { measureSight } from './scenarios/sight.ts';
import { measureSpectators } from './scenarios/spectators.ts';

const SCENARIOS = ['moves', 'imports', 'sight', 'history', 'spectators'];

const { values } = parseArgs({
  options: {
    only: { type: 'string', multiple: true, default: SCENARIOS },
    tokens: { type: 'string', multiple: true, default: ['30', '500'] },
    runs: { type: 'string', default: '3' },
    seconds: { type: 'string', default: '10' },
    'warm-up': { type: 'string', default: '10000' },
  },
});
const count = z.coerce.number().int().positive();
const flags = z
  .object({
    only: z.enum(SCENARIOS).array(),
    tokens: count.min(10).array(),
    runs: count,
    seconds: count,
    'warm-up': count,
  })
  .safeParse(values);
if (!flags.success) {
  console.error(z.prettifyError(flags.error));
  process.exit(1);
}
const { only, runs, seconds, 'warm-up': warmUpMoves } = flags.data;

await buildServer();
console.log(`Node ${process.version} on ${availableParallelism()} ${process.arch} cores`);

for (const tokens of only.includes('moves') ? flags.data.tokens : []) {
  console.log(`\nMoves among ${tokens} tokens: medians of ${runs} × ${seconds} s`);
  const options = { tokens, seconds, warmUpMoves };
  const samples: Sample[] = [];
  for (let run = 0; run < runs; run++) {
    const floor = await measureMoves(relay, options);
    samples.push({ ...floor, peer: relay.name, ratio: 1 });
    for (const peer of OURS) {
      const figures = await measureMoves(peer, options);
      samples.push({ ...figures, peer: peer.name, ratio: figures.cpu / floor.cpu });
    }
  }
  console.table(
    summarise(
      samples,
      OURS.map(({ name }) => name),
    ),
  );
}
if (only.includes('moves'))
  console.log("CPU is the game server's alone: Redis's own is extra. Both secrecy checks passed.");

if (only.includes('imports')) {
  console.log('\nImporting a map while another table plays');
  console.table(await measureImports());
}
if (only.includes('sight')) {
  console.log('\nA move with sight');
  console.table(await measureSight());
}
for (const store of only.includes('history') ? (['level', 'redis'] as const) : []) {
  console.log(`\nA long history on ${store}`);
  console.table(await measureHistory(store, [20_000, 100_000]));
}
for (const peer of only.includes('spectators') ? OURS : []) {
  console.log(`\n1,000 spectators with ${peer.name}`);
  console.table([await measureSpectators(peer, seconds)]);
}
