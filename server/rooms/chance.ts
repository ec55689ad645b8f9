import { randomInt } from 'node:crypto';
import { nanoid } from 'nanoid';
import type { Chance } from '#shared/engine/context.ts';
import { linkText } from '#shared/table/seats/link.ts';

export const realChance: Chance = {
  roll: (sides) => randomInt(1, sides + 1),
  id: () => nanoid(10),
  now: () => Date.now(),
};

export const newTableId = (): string => linkText(realChance.roll, 10);
export const newSecret = (): string => linkText(realChance.roll);
export const newSecrets = () => ({ gm: newSecret(), player: newSecret(), spectator: newSecret() });
