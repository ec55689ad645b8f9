import { OURS } from '../peers/all.ts';
import { quantile } from '../quantile.ts';
import type { Finding, Scenario } from '../report.ts';
import { readUsage } from '../usage.ts';
import { play, usualTable, withServer } from '../workload.ts';

const TABLES = 500;
const MOVES_A_SECOND = TABLES / 2;

export const capacity: Scenario = {
  title: '500 tables and 4,000 connections in one process',
  async run({ seconds }) {
    const findings: Finding[] = [];
    for (const peer of OURS) {
      await withServer(peer, async ({ server, open }) => {
        const movers = await open(TABLES, usualTable(30));
        await play(movers, 4 * TABLES, 2 * MOVES_A_SECOND);
        const before = await readUsage(server.process);
        const latencies = await play(movers, 2 * seconds * MOVES_A_SECOND, MOVES_A_SECOND);
        const { cpu, resident } = await readUsage(server.process);
        findings.push(
          {
            what: `${peer.name}: p99 latency`,
            value: quantile(latencies, 0.99),
            unit: 'ms',
            most: 50,
          },
          { what: `${peer.name}: resident memory`, value: resident / 1e6, unit: 'MB', most: 600 },
          {
            what: `${peer.name}: share of a core`,
            value: (cpu - before.cpu) / (2 * seconds) / 1e4,
            unit: '%',
          },
        );
      });
    }
    return findings;
  },
};
