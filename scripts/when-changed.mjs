import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';

const NOT_SHIPPED = /\.test\.ts$|[\\/]testing[\\/]/;

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

/**
 * Calls `build` unless the stamp shows that it last succeeded on these very sources.
 * Contents decide, since a checkout or a copy changes times.
 * @param {{ root: string, sources: string[], stamp: string }} target
 * @param {() => void | Promise<void>} build
 */
export async function whenChanged({ root, sources, stamp }, build) {
  const hash = createHash('sha256');
  for (const file of sources.flatMap((source) => filesAt(join(root, source))).sort()) {
    const name = relative(root, file);
    if (!NOT_SHIPPED.test(name)) hash.update(`\0${name}\0`).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  const stampFile = join(root, stamp);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === digest) return;

  rmSync(stampFile, { force: true });
  await build();
  mkdirSync(dirname(stampFile), { recursive: true });
  writeFileSync(stampFile, digest);
}
