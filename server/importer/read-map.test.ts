import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { readMap } from './read-map.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['crashes', 'process.exit(1)', /crashed\. Export the map as a PNG/],
  ['is killed for its memory', 'process.kill(process.pid, "SIGKILL")', /Export it in parts/],
])('a map reader that %s gives advice for that', async (_, fault, advice) => {
  const folder = await mkdtemp(join(tmpdir(), 'rollcall-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const upload = join(folder, 'upload');
  await writeFile(upload, '{"format":0.3}');
  vi.stubEnv('NODE_OPTIONS', `--import=data:text/javascript,${encodeURIComponent(fault)}`);
  await expect(readMap(upload, folder)).rejects.toThrow(advice);
});
