import { broadcastOf } from '../../../engine/broadcast.ts';
import type { NewEntry } from '../../../engine/entry.ts';
import type { Kind, Views } from '../../../engine/kind.ts';
import { EVERYONE } from '../../../engine/viewer.ts';
import type { Play } from '../../core/table/system.ts';

/** The cheer meter. Single cheers are counted in the server's memory, and only a full meter is stored. */
export interface Cheers {
  readonly id: 'cheers';
  readonly on: boolean;
  /** How many times it has been filled. */
  readonly fills: number;
}

export const Cheers: Kind<'cheers', Cheers> = {
  name: 'cheers',
  view: ({ id, on, fills }) => ({ id, on, fills }),
  outsideUndo: true,
};

/** The last fill that the GM handed to the team. Undo takes this back, so the meter is full again. */
export interface CheersAward {
  readonly id: 'cheers-award';
  readonly fill: number;
}

export const CheersAward: Kind<'cheers-award', CheersAward> = {
  name: 'cheers-award',
  view: ({ id, fill }) => ({ id, fill }),
};

/** What a full meter is worth in a game whose rules let the GM award something. */
export interface CheerReward {
  /** "10 energy each" */
  describe(views: Views): string;
  give(play: Play): Pick<NewEntry, 'impacts'>;
}

declare module '../../core/table/system.ts' {
  interface Rulebook {
    readonly cheerReward?: CheerReward;
  }
}

export const cheersOf = (views: Views): Cheers =>
  views.get(Cheers, 'cheers') ?? { id: 'cheers', on: false, fills: 0 };

export function meterState(views: Views): 'off' | 'filling' | 'full' {
  const { on, fills } = cheersOf(views);
  if (!on) return 'off';
  if (fills > (views.get(CheersAward, 'cheers-award')?.fill ?? 0)) return 'full';
  return broadcastOf(views).reactions ? 'filling' : 'off';
}

/** How many cheers fill the meter. It grows with the audience, so a few cannot speak for a crowd. */
export const cheersToFill = (spectators: number): number => 20 + 5 * spectators;

/** Marks the meter full, unless that has been done since it had been filled `fills` times. */
export function fillMeter(play: Play, fills: number): undefined {
  const cheers = cheersOf(play.truth);
  if (cheers.fills !== fills || meterState(play.truth) !== 'filling') return;
  play.tx.put(Cheers, { ...cheers, fills: fills + 1 });
  play.post(EVERYONE, { type: 'audience.cheered', text: 'The audience fills the cheer meter!' });
}
