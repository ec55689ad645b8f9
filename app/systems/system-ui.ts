import { type ComponentType, createContext, use } from 'react';
import { sure, type Views } from '#shared/engine/kind.ts';
import type { ActorId } from '#shared/table/actors/actor.ts';
import type { Rulebook } from '#shared/table/system.ts';

/** What a game adds to the table's screen. */
export interface SystemUi {
  readonly rules: Rulebook;
  /** The game's own meters, shown beside an actor's health if they have any. */
  readonly Vitals: ComponentType<{ actor: ActorId }>;
  /** Open questions, shown above the action bar. They never block play. */
  readonly Prompts?: ComponentType;
  /** Takes the action bar's place for a player who has nobody to play. */
  readonly Picker: ComponentType;
  /** The GM's way to add to the party, shown beneath the enemies. */
  readonly Recruits?: ComponentType;
  /** What the GM of the demo might try next. */
  readonly demoHint?: (views: Views) => string | undefined;
}

export const SystemContext = createContext<SystemUi | undefined>(undefined);

export const useSystem = (): SystemUi => sure(use(SystemContext));
export const useRules = (): Rulebook => useSystem().rules;
