import { powerD6Rules } from '#shared/systems/power-d6/rulebook.ts';
import type { SystemUi } from '../system-ui.ts';
import { demoHint } from './demo-hint.ts';
import { Energy } from './energy.tsx';
import { AddRanger, RangerPicker } from './ranger-picker.tsx';
import { TeamPrompt } from './team-prompt.tsx';

export const powerD6Ui: SystemUi = {
  rules: powerD6Rules,
  Vitals: Energy,
  Prompts: TeamPrompt,
  Picker: RangerPicker,
  Recruits: AddRanger,
  tabs: [],
  demoHint,
};
