import type { Game } from '../engine/game.ts';
import { actionCommands } from './actions/commands.ts';
import { Actor } from './actors/actor.ts';
import { noteSightings } from './actors/sightings.ts';
import { botCommands } from './bots/commands.ts';
import { chatCommands } from './chat/commands.ts';
import { fightCommands } from './fight/commands.ts';
import { Combatant, Fight } from './fight/fight.ts';
import { keepRoster } from './fight/roster.ts';
import { foeCommands } from './foes/commands.ts';
import { healthCommands } from './health/commands.ts';
import { Health } from './health/health.ts';
import { historyCommands } from './history/commands.ts';
import { Scene } from './scenes/scene.ts';
import { seatCommands } from './seats/commands.ts';
import { Link } from './seats/link.ts';
import { Seat } from './seats/seat.ts';
import { squadCommands } from './squads/commands.ts';
import type { System } from './system.ts';
import { Table } from './table.ts';
import { Tally } from './tallies/tally.ts';
import { tokenCommands } from './tokens/commands.ts';
import { Token } from './tokens/token.ts';

/** The records of every table, whatever its game. */
export const TABLE_KINDS = [
  Table,
  Link,
  Seat,
  Scene,
  Actor,
  Token,
  Health,
  Tally,
  Fight,
  Combatant,
] as const;

/** The commands of every table, whatever its game. */
export const TABLE_COMMANDS = [
  ...seatCommands,
  ...tokenCommands,
  ...healthCommands,
  ...foeCommands,
  ...fightCommands,
  ...actionCommands,
  ...squadCommands,
  ...botCommands,
  ...chatCommands,
  ...historyCommands,
] as const;

/** Joins a system to what every table has. */
export function gameOf(system: System): Game<System> {
  const commands = [...TABLE_COMMANDS, ...system.commands];
  return {
    rules: system,
    kinds: [...TABLE_KINDS, ...system.kinds],
    commands: new Map(commands.map((command) => [command.type, command])),
    settle(play) {
      system.settle(play);
      noteSightings(play);
      keepRoster(play);
    },
  };
}
