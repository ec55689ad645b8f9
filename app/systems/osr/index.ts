import { sheetTab } from '#app/panels/sheet/side-tab.tsx';
import { glossary } from '#shared/systems/osr/reference/glossary.ts';
import { osrRules } from '#shared/systems/osr/rulebook.ts';
import { rulingsForm } from '#shared/systems/osr/rulings-form.ts';
import type { SystemUi } from '../system-ui.ts';
import { cutInOf } from './big-moments.ts';
import { Counters } from './counters.tsx';
import { demoHint } from './demo-hint.ts';
import { Prompts } from './prompts.tsx';
import { AddRanger, RangerPicker } from './ranger-picker.tsx';

export const osrUi: SystemUi = {
  rules: osrRules,
  rulingsForm,
  glossary,
  loadReference: async () => (await import('#shared/systems/osr/reference/index.ts')).reference,
  Vitals: Counters,
  Prompts,
  cutInOf,
  demoHint,
  Picker: RangerPicker,
  Recruits: AddRanger,
  tabs: [sheetTab(() => import('./sheet/sheet-tab.tsx'))],
};
