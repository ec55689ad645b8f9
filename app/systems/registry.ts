import { powerD6Ui } from './power-d6/index.ts';
import type { SystemUi } from './system-ui.ts';

export const SYSTEM_UIS: Readonly<Record<string, SystemUi>> = { 'power-d6': powerD6Ui };
