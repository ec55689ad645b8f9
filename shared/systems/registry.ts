import type { Message } from '../engine/command.ts';
import type { Entry } from '../engine/entry.ts';
import type { Game } from '../engine/game.ts';
import type { ViewsByName } from '../engine/kind.ts';
import type { System } from '../table/core/table/system.ts';
import { gameOf, type TABLE_FEATURES } from '../table/game.ts';
import type { ImportLimits } from '../table/import-limits.ts';
import { freePlay } from './free-play/index.ts';
import { highPoint } from './high-point/index.ts';
import { osr } from './osr/index.ts';
import { powerD6 } from './power-d6/index.ts';

const SYSTEMS = [powerD6, osr, highPoint, freePlay] as const;

/** Every game, by its system's id. */
export const GAMES: ReadonlyMap<string, Game<System>> = new Map(
  SYSTEMS.map((system) => [system.id, gameOf(system)]),
);

/** Every game's `importLimits` together, since an import is checked before its game is known. */
export const GAME_LIMITS: ImportLimits = new Map(
  SYSTEMS.flatMap((system: System) => Object.entries(system.importLimits ?? {})),
);

type AnyFeature = (typeof TABLE_FEATURES | typeof SYSTEMS)[number];
type AnyOf<List extends string, Of = AnyFeature> =
  Of extends Record<List, readonly (infer One)[]> ? One : never;

/** What `seat.send` takes. */
export type CommandMessage = Message<AnyOf<'commands'>>;

/** What `seat.all` gives, by the name of the kind. */
export type ViewByKind = ViewsByName<AnyOf<'kinds'>> & {
  entry: Entry;
};
