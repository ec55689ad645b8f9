import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { BadFile } from '../assets/bad-file.ts';
import { lane } from '../lane.ts';
import type { Report } from './vtt-process.ts';

// The build keeps the script beside its caller, as the source does.
const EXTENSION = extname(import.meta.url);
const SCRIPT = new URL(`./vtt-process${EXTENSION}`, import.meta.url);
const LOADER = EXTENSION === '.ts' ? ['--import', 'tsx'] : [];

const inTurn = lane();

/** Reads a map file in a process of its own, so that no file can stall or exhaust the server. */
export async function readApart(source: string, pictureTarget: string) {
  const report = await inTurn(
    () =>
      new Promise<Report>((resolve, reject) => {
        const execArgv = [...LOADER, '--max-old-space-size=1024'];
        fork(SCRIPT, [source, pictureTarget], { execArgv, timeout: 60_000 })
          .once('message', resolve)
          .once('error', reject)
          .once('close', () =>
            reject(new BadFile('The map file is too intricate to read. Export it in parts.', 413)),
          );
      }),
  );
  if ('refusal' in report) throw new BadFile(report.refusal, report.status);
  return report;
}
