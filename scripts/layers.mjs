// Lints the direction of imports between folders. Tests may import from anywhere.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';

/**
 * Each list of folders runs from the bottom up, and a folder may import only those before it.
 * Folders that share a place may not import each other.
 */
const LAYERS = {
  '': ['shared', 'app server'],
  'shared/': ['engine', 'table', 'rangers', 'systems'],
  'shared/table/': ['core', 'map', 'combat', 'story', 'history bundles'],
  'app/': [
    'ui',
    'connection',
    'state',
    'keyboard',
    'announcements',
    'board',
    'panels',
    'rangers',
    'systems',
    'screens',
  ],
};

const IMPORT = /(?:from |import |import\()'((?:\.\.?\/|#)[^']+)'/g;

/** The folder that holds both files, and the first subfolder on the way to each. */
function fork(/** @type {string} */ file, /** @type {string} */ target) {
  const [from, to] = [file.split('/').slice(0, -1), target.split('/').slice(0, -1)];
  const depth = from.findIndex((name, n) => name !== to[n]);
  const parent = from
    .slice(0, depth)
    .map((name) => `${name}/`)
    .join('');
  return { parent, from: from[depth], to: to[depth] };
}

function pointsUp(
  /** @type {{ parent: string, from: string, to: string }} */ { parent, from, to },
) {
  if (parent === 'shared/systems/') return true;
  const layers = Object.entries(LAYERS).find(([folder]) => folder === parent)?.[1] ?? [];
  const [own = -1, other = -1] = [from, to].map((name) =>
    layers.findIndex((layer) => layer.split(' ').includes(name)),
  );
  return own >= 0 && other >= own;
}

/**
 * Lists the imports that point up the layers, or that close a circle between sibling folders.
 * @param {ReadonlyMap<string, string>} sources Each file's text, by its path.
 */
export function layerFaults(sources) {
  const faults = [];
  /** @type {Map<string, Map<string, string>>} One example of each import between two folders. */
  const imports = new Map();
  for (const [file, text] of sources) {
    for (const [, path = ''] of text.matchAll(IMPORT)) {
      const target = path.startsWith('#') ? path.slice(1) : posix.join(file, '..', path);
      const { parent, from, to } = fork(file, target);
      if (!from || !to) continue;
      const example = `${file} imports ${target}`;
      if (pointsUp({ parent, from, to })) faults.push(`${example}, which is not a layer below it.`);
      else
        imports.set(
          parent + from,
          (imports.get(parent + from) ?? new Map()).set(parent + to, example),
        );
    }
  }
  for (const [folder, targets] of imports) {
    for (const [target, example] of targets) {
      const reached = new Set([target]);
      for (const one of reached)
        for (const next of imports.get(one)?.keys() ?? []) reached.add(next);
      if (reached.has(folder)) faults.push(`${example}, and ${target} leads back to ${folder}.`);
    }
  }
  return faults;
}

if (process.argv[1] === import.meta.filename) {
  const files = ['app', 'server', 'shared']
    .flatMap((top) =>
      readdirSync(top, { recursive: true, encoding: 'utf8' }).map(
        (name) => `${top}/${name.replaceAll(sep, '/')}`,
      ),
    )
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.ts$|\/testing\//.test(file));
  const faults = layerFaults(new Map(files.map((file) => [file, readFileSync(file, 'utf8')])));
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
