import { spawnSync } from 'node:child_process';
import { delimiter, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');

/**
 * Runs a command line in the project, with its packages' programs on PATH.
 * If it fails, so does this process: the command has already said why.
 * @param {string} command
 */
export function run(command) {
  const PATH = [resolve(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, NEXT_TELEMETRY_DISABLED: '1' };
  const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: 'inherit' });
  if (status === 0) return;
  console.error(`Failed: ${command}`);
  process.exit(status ?? 1);
}
