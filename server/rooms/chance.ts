import { randomInt } from 'node:crypto';
import { customAlphabet, nanoid } from 'nanoid';
import type { Chance } from '#shared/engine/context.ts';

export const realChance: Chance = {
  roll: (sides) => randomInt(1, sides + 1),
  id: () => nanoid(10),
  now: Date.now,
};

/** Links have only lower-case letters and digits, so they survive being typed or sent in chat. */
const linkText = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz');

export const newTableId = (): string => linkText(10);
/** 134 bits. */
export const newSecret = (): string => linkText(26);
export const newSecrets = () => ({ gm: newSecret(), player: newSecret(), spectator: newSecret() });
