import type { Impact } from '../../../engine/entry.ts';
import { sure } from '../../../engine/kind.ts';
import type { ActorId } from '../../core/actors/actor.ts';
import type { Play } from '../../core/table/system.ts';
import { Health } from '../health/health.ts';
import { healHp } from './hp-history.ts';

/** The HP gained, or "full" where that number would tell how many secret HP were missing. */
export type Healed = number | 'full';

/** Heals, and gives what the log may say of it. */
export function healInPublic({ tx, truth }: Play, actor: ActorId, amount: number): Healed {
  const gained = healHp(tx, actor, amount);
  const { disclosed, band } = sure(truth.get(Health, actor));
  return gained > 0 && !disclosed && band === 'unhurt' ? 'full' : gained;
}

export const impactsOfHealing = (on: ActorId, healed: Healed): Impact[] =>
  healed === 0 ? [] : [{ on, type: 'heal', text: healed === 'full' ? 'Full HP' : `+${healed}` }];
