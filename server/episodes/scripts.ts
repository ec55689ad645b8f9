import type { FirstEpisode } from '#shared/protocol/first-episodes.ts';
import { airInArrears } from './high-point.ts';
import { lightsOut } from './osr.ts';
import { pleaseHold } from './power-d6.ts';
import type { Script } from './script.ts';

export const SCRIPTS: Readonly<Record<FirstEpisode['system'], (script: Script) => void>> = {
  'power-d6': pleaseHold,
  osr: lightsOut,
  'high-point': airInArrears,
};
