import { z } from 'zod';
import { type Commit, FORMAT } from '#shared/engine/commit.ts';
import type { Game } from '#shared/engine/game.ts';
import { project, viewsOf } from '#shared/engine/projection.ts';
import { TableState, UNDO_DEPTH } from '#shared/engine/table-state.ts';
import { ANY } from '#shared/engine/viewer.ts';
import { GAME_LIMITS, GAMES } from '#shared/systems/registry.ts';
import type { System } from '#shared/table/core/table/system.ts';
import { Table } from '#shared/table/core/table/table.ts';
import { isShallow, isWithinLimits } from '#shared/table/import-limits.ts';
import { stageOf } from '#shared/table/map/scenes/scene.ts';
import { BadFile } from '../assets/bad-file.ts';
import { throwIfCancelled } from '../assets/receive.ts';
import { footprintOf } from './footprint.ts';
import { FILES } from './manifest.ts';
import type { ZippedTable } from './zipped-table.ts';

const TOO_LARGE =
  'This table needs more memory than the server can spare. Its host can give it more with NODE_OPTIONS=--max-old-space-size.';

const id = z.string().max(128);
const row = z.object({ id }).nullable();
const commitShape = z.compile(
  z.object({
    format: z.int().min(1).max(FORMAT),
    id,
    // Later commits count on from it, and it must stay a date.
    at: z.int().positive().max(Date.UTC(9999, 0)),
    changes: z.array(z.object({ kind: id, id, before: row, after: row })),
    posts: z.array(
      z.object({
        audience: z.array(id),
        entry: z.object({ id, at: z.number(), type: id, text: z.string() }),
      }),
    ),
    step: z.object({ label: z.string(), command: id }).optional(),
    undoes: z.array(id).max(UNDO_DEPTH).optional(),
    receipt: z.never().optional(),
  }),
);

const isSound = (commit: Commit, latest: number) =>
  commitShape.safeParse(commit).success &&
  commit.at > latest &&
  isShallow(commit) &&
  commit.changes.every(({ kind, id, before, after }) =>
    [before, after].every(
      (row) => row === null || (row.id === id && isWithinLimits(kind, row, GAME_LIMITS)),
    ),
  );

/**
 * Validates an untrusted history by replaying it, and returns its game.
 * The table and the commit being read may take `memory` bytes between them.
 */
export async function inspect(
  zipped: ZippedTable,
  memory: number,
  signal: AbortSignal,
): Promise<Game<System>> {
  const state = new TableState();
  let [line, held, readSinceMeasured] = [0, 0, 0];
  function check(footprint: number) {
    throwIfCancelled(signal);
    if (held + footprint > memory) throw new BadFile(TOO_LARGE, 413);
  }
  for await (const { commit, footprint } of zipped.commits(check)) {
    line++;
    if (!isSound(commit, state.latest))
      throw new BadFile(`Line ${line} of ${FILES.history} is not a commit that Rollcall made.`);
    state.apply(commit);
    readSinceMeasured += footprint;
    // Measuring the whole table is slow, so it is done only now and then.
    if (readSinceMeasured < memory / 4) continue;
    [held, readSinceMeasured] = [footprintOf([state.snapshot(), state.heldSteps]), 0];
  }
  const game = GAMES.get(state.records.get<Table>(Table, 'table')?.system ?? '');
  if (!game) throw new BadFile('The table is for a game that this server does not have.');
  try {
    stageOf(viewsOf(state.records, ANY.gm));
    for (const viewer of Object.values(ANY)) project(game.kinds, state, viewer);
  } catch {
    throw new BadFile(`${FILES.history} does not add up to a table. Export it again.`);
  }
  return game;
}
