import { FORMAT } from '#shared/engine/commit.ts';
import { GAMES } from '#shared/systems/registry.ts';
import { isSaved, saveTable } from './saved-tables.ts';

// A fixture stands for tables on other people's disks, so it is never written twice.
for (const system of GAMES.keys()) if (!isSaved(FORMAT, system)) saveTable(system);
