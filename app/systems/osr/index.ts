import { osrRules } from '#shared/systems/osr/rulebook.ts';
import type { SystemUi } from '../system-ui.ts';

export const osrUi: SystemUi = {
  rules: osrRules,
  rulingsForm: { rulings: {}, ours: {}, current: () => ({}) },
  glossary: {},
  loadReference: () => Promise.reject(new Error('This game has no reference.')),
  Vitals: () => null,
  Picker: () => null,
  tabs: [],
};
