import { broadcastOf } from '../../../engine/broadcast.ts';
import type { Views } from '../../../engine/kind.ts';

export const LONGEST_CARD = 80;

/** Why something that is meant for the spectators must wait, if it must. */
export const whyUnseen = (views: Views): string | undefined =>
  broadcastOf(views).card === null
    ? undefined
    : 'The broadcast is paused. Resume it first, so that the audience sees this.';

export const REACTIONS = ['cheer', 'wow', 'laugh', 'ouch', 'love'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** How many of each reaction have just come in. */
export type ReactionCounts = Partial<Record<Reaction, number>>;
