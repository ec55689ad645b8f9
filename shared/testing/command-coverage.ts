import type { Game } from '../engine/game.ts';
import { sure } from '../engine/kind.ts';
import type { SeatId, Viewer } from '../engine/viewer.ts';
import type { System } from '../table/core/table/system.ts';
import { TABLE_SETUPS } from './command-setups.ts';
import { GAME_SETUPS } from './game-setups.ts';
import type { SeededRandom } from './random.ts';
import { anyCommand, type Move, type Playable } from './random-play.ts';

/** A table whose second seat is a player's, and whose stage has an uploaded picture. */
export interface CoverageTable extends Playable {
  /** Says whether the move was accepted. */
  send(move: Move): boolean | Promise<boolean>;
  /** Seats one more player, whom nothing else relies on. */
  admit(): Promise<{ readonly viewer: Viewer }>;
  /** Uploads a track, and waits until the GM's views show it. */
  record(): Promise<void>;
  /** Asks for a seat from a new device, and waits until the GM's views show the claim. */
  claim(seat: SeatId): Promise<void>;
}

const TRIES = 100;
/** Every table has these commands, but the game has nothing for them to act on. */
const UNPLAYABLE: Record<string, readonly string[]> = {
  osr: ['request.dismiss'],
  'high-point': ['squad.attack'],
  'free-play': ['squad.attack'],
};

/** The commands that a game can ever accept. */
export const playableCommands = ({ commands, rules }: Game<System>): string[] =>
  [...commands.keys()].filter((type) => !UNPLAYABLE[rules.id]?.includes(type));

/** Plays what must come before a command, and then makes it up until it is accepted. Says whether it was. */
export async function playWithSetup(
  table: CoverageTable,
  random: SeededRandom,
  type: string,
): Promise<boolean> {
  const setup = GAME_SETUPS[table.game.rules.id]?.[type] ?? TABLE_SETUPS[type];
  const fields = await setup?.({
    table,
    random,
    views: table.gm.views,
    play: (other, given) => attempt(table, random, other, given),
    playWithSetup: (other) => playWithSetup(table, random, other),
  });
  return attempt(table, random, type, fields);
}

async function attempt(table: CoverageTable, random: SeededRandom, type: string, fields = {}) {
  const command = sure(table.game.commands.get(type));
  const seat = command.roles.includes('gm') ? 0 : 1;
  const tried = new Set<string>();
  for (let n = 0; n < TRIES; n++) {
    const sent = { ...anyCommand(table, random, command), ...fields };
    if (tried.has(JSON.stringify(sent))) continue;
    if (await table.send({ seat, command: sent })) return true;
    tried.add(JSON.stringify(sent));
  }
  return false;
}
