import type { Command } from './command.ts';
import { type Commit, FORMAT } from './commit.ts';
import { type Chance, Context } from './context.ts';
import type { Kind } from './kind.ts';
import { parseInput } from './parse-input.ts';
import { type Refusal, refuse } from './result.ts';
import type { TableState } from './table-state.ts';
import type { Viewer } from './viewer.ts';

/** Everything that the engine needs to know of a game. */
export interface Game<Rules> {
  readonly rules: Rules;
  readonly kinds: readonly Kind[];
  readonly commands: ReadonlyMap<string, Command<Rules>>;
  /** Runs after every command, to draw its consequences in the same commit. */
  settle(context: Context<Rules>): void;
}

/** A command whose fields are not yet checked. */
export interface Sent {
  readonly type: string;
}

export type Decision = Commit | Refusal;

export const isRefusal = (outcome: object): outcome is Refusal => 'reason' in outcome;

/** Runs a seat's command. The state is left as it was. */
export function decide<Rules>(
  game: Game<Rules>,
  state: TableState,
  viewer: Viewer,
  sent: Sent,
  chance: Chance,
): Decision {
  if (viewer.role === 'spectator') return refuse('Spectators can watch, but change nothing.');
  const command = game.commands.get(sent.type);
  if (!command) return refuse(`This table has no command called “${sent.type}”.`, 'type');
  if (!command.roles.includes(viewer.role)) {
    return refuse(viewer.role === 'gm' ? 'Only a player can do that.' : 'Only the GM can do that.');
  }
  const input = parseInput(command.input, sent);
  if (!input.ok) return input;

  const context = new Context(game, state, viewer, chance);
  const refusal = command.run(context, input.value);
  if (refusal) return viewer.role === 'gm' ? refusal : refuse(refusal.reason, refusal.field);
  const commit = finish(game, context);
  if (command.undo === false) return commit;
  const step = { label: command.undo, command: command.type, by: viewer.seat };
  return { ...commit, step: context.action ? { ...step, action: context.action } : step };
}

/** Runs the server's own work, such as setting up a table or seating a player. */
export function transact<Rules>(
  game: Game<Rules>,
  state: TableState,
  viewer: Viewer,
  chance: Chance,
  work: (context: Context<Rules>) => Refusal | undefined,
): Decision {
  const context = new Context(game, state, viewer, chance);
  return work(context) ?? finish(game, context);
}

export const changesNothing = ({ changes, posts, undoes }: Commit): boolean =>
  changes.length === 0 && posts.length === 0 && !undoes;

function finish<Rules>(game: Game<Rules>, context: Context<Rules>): Commit {
  const { tx, posts, undone, now } = context;
  // Undo returns to a state that was settled already.
  if (undone.length === 0) game.settle(context);
  const commit = { format: FORMAT, id: context.newId(), at: now, changes: tx.changes(), posts };
  return undone.length === 0 ? commit : { ...commit, undoes: undone.map(({ id }) => id) };
}
