import { parseArgs } from 'node:util';
import { z } from 'zod';
import { SAFEGUARDS } from './bundle.ts';
import { runFaults } from './run.ts';

const count = z.coerce.number().int().positive();
const flags = z.object({
  store: z.enum(['redis', 'cluster', 'level']).optional(),
  seed: count.default(1),
  commands: count.default(100_000),
  faults: count.default(200),
  without: z.enum(Object.keys(SAFEGUARDS)).optional(),
});
const options = Object.fromEntries(
  Object.keys(flags.shape).map((name) => [name, { type: 'string' }]),
);
const { data: plan, error } = flags.safeParse(parseArgs({ options }).values);
if (error) {
  console.error(z.prettifyError(error));
  process.exit(2);
}

let failed = false;
for (const store of plan.store ? [plan.store] : ['redis', 'level']) {
  console.log({ ...plan, store });
  const start = performance.now();
  const report = await runFaults({ ...plan, store });
  console.log({ ...report, seconds: Math.round((performance.now() - start) / 1000) });
  failed ||= Object.keys(report.problems).length > 0;
}
console.log(failed ? 'Failed.' : 'Passed.');
process.exit(failed ? 1 : 0);
