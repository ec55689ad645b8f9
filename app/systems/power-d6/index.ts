import { powerD6Rules } from '#shared/systems/power-d6/rulebook.ts';
import type { SystemUi } from '../system-ui.ts';

export const powerD6Ui: SystemUi = { rules: powerD6Rules };
