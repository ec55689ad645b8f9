import { createContext, use } from 'react';
import { sure } from '#shared/engine/kind.ts';
import type { Rulebook } from '#shared/table/system.ts';

/** What a game adds to the table's screen. */
export interface SystemUi {
  readonly rules: Rulebook;
}

export const SystemContext = createContext<SystemUi | undefined>(undefined);

export const useSystem = (): SystemUi => sure(use(SystemContext));
export const useRules = (): Rulebook => useSystem().rules;
