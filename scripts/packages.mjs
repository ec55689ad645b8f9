import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './shell.mjs';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

/**
 * Installs a folder's locked packages, unless each is already there at its locked version.
 * @param {string} [project]
 */
export function ensurePackages(project = '.') {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson(join(project, 'package-lock.json')).packages;
  const installed = Object.entries(locked).every(([folder, { version, optional }]) => {
    if (folder === '' || optional) return true;
    const manifest = join(project, folder, 'package.json');
    return existsSync(join(ROOT, manifest)) && readJson(manifest).version === version;
  });
  if (installed) return;
  console.log('Installing packages…');
  // Every native package ships prebuilt, and our own `prepare` would build too early.
  run(
    `npm ci --prefix ${project} --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error`,
  );
}

/** The benchmark's peers, which `npm start` never installs. */
export const RIVALS = 'bench/rivals';
