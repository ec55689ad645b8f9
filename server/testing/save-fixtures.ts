import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FORMAT } from '#shared/engine/commit.ts';
import { GAMES } from '#shared/systems/registry.ts';
import { fileOf, isSaved, saveTable } from './saved-tables.ts';

// A fixture stands for tables on other people's disks, so it is never written twice.
for (const system of GAMES.keys()) {
  const kept = isSaved(FORMAT, system);
  if (!kept) saveTable(system);
  const file = relative('.', fileURLToPath(fileOf(FORMAT, system)));
  console.log(
    kept
      ? `Kept ${file}. If its format is unreleased, delete it to save it again.`
      : `Saved ${file}`,
  );
}
