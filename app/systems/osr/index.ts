import { osrRules } from '#shared/systems/osr/rulebook.ts';
import type { SystemUi } from '../system-ui.ts';
import { cutInOf } from './big-moments.ts';
import { Counters } from './counters.tsx';
import { demoHint } from './demo-hint.ts';
import { FightPrompts } from './fight-prompts.tsx';

export const osrUi: SystemUi = {
  rules: osrRules,
  rulingsForm: { rulings: {}, ours: {}, current: () => ({}) },
  glossary: {},
  loadReference: () => Promise.reject(new Error('This game has no reference.')),
  Vitals: Counters,
  Prompts: FightPrompts,
  cutInOf,
  demoHint,
  Picker: () => null,
  tabs: [],
};
