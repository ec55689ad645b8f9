import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { errorText } from '../server/errors.ts';
import { board, furnished } from './browser/board.ts';
import { clicks } from './browser/clicks.ts';
import { music } from './browser/music.ts';
import { page } from './browser/page.ts';
import { slow } from './browser/slow.ts';
import { soak } from './browser/soak.ts';
import { meets, report, type Scenario } from './report.ts';
import { campaign } from './scenarios/campaign.ts';
import { capacity } from './scenarios/capacity.ts';
import { commands } from './scenarios/commands.ts';
import { features } from './scenarios/features.ts';
import { history } from './scenarios/history.ts';
import { imports } from './scenarios/imports.ts';
import { moves } from './scenarios/moves.ts';
import { pictures } from './scenarios/pictures.ts';
import { spectators } from './scenarios/spectators.ts';
import { storage } from './scenarios/storage.ts';
import { wide } from './scenarios/wide.ts';

const SCENARIOS: Record<string, Scenario> = {
  moves,
  spectators,
  commands,
  history,
  storage,
  capacity,
  imports,
  pictures,
  wide,
  campaign,
  features,
  page,
  slow,
  board,
  furnished,
  clicks,
  music,
  soak,
};

const count = z.coerce.number().int().positive();
const Flags = z.object({
  only: z.enum(Object.keys(SCENARIOS)).array().optional(),
  runs: count,
  seconds: count.optional(),
  'warm-up': count,
  seed: count,
  waterfall: z.boolean(),
});

function readFlags() {
  try {
    const { values } = parseArgs({
      options: {
        only: { type: 'string', multiple: true },
        runs: { type: 'string', default: '3' },
        seconds: { type: 'string' },
        'warm-up': { type: 'string', default: '10000' },
        // New inputs in each run, so that nothing can be tuned to them.
        seed: { type: 'string', default: `${randomInt(1, 1e6)}` },
        waterfall: { type: 'boolean', default: false },
      },
    });
    return Flags.parse(values);
  } catch (error) {
    console.error(error instanceof z.ZodError ? z.prettifyError(error) : errorText(error));
    process.exit(1);
  }
}

const { only, runs, seconds, seed, waterfall, 'warm-up': warmUpMoves } = readFlags();

console.log(
  `Node ${process.version} on ${availableParallelism()} ${process.arch} cores, --seed ${seed}`,
);
let missed = 0;
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  if (only ? !only.includes(name) : scenario.long) continue;
  console.log(`\n## ${scenario.title} (--only ${name})\n`);
  const findings = await scenario.run({
    runs,
    seconds: seconds ?? scenario.seconds ?? 10,
    warmUpMoves,
    seed,
    waterfall,
  });
  console.log(report(findings));
  missed += findings.filter((finding) => !meets(finding)).length;
}
console.log(`\nTargets missed: ${missed}`);
// The peers' clients leave timers running.
process.exit(0);
