import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './shell.mjs';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

/** Installs the locked packages, unless each is already here at its locked version. */
export function ensurePackages() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson('package-lock.json').packages;
  const installed = Object.entries(locked).every(([folder, { version, optional }]) => {
    if (folder === '' || optional) return true;
    const manifest = join(folder, 'package.json');
    return existsSync(join(ROOT, manifest)) && readJson(manifest).version === version;
  });
  if (installed) return;
  console.log('Installing packages…');
  // Every native package ships prebuilt, and our own `prepare` would build too early.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}
