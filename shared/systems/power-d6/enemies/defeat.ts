import type { Kind, Views } from '../../../engine/kind.ts';
import { Health, isDown } from '../../../table/combat/health/health.ts';
import { Actor, type ActorId } from '../../../table/core/actors/actor.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { Enemy } from './enemy.ts';

export const FATES = ['falls', 'flees', 'grows'] as const;

/** A monster at 0 HP whose fate the GM has yet to choose. Play goes on meanwhile. */
export interface Defeat {
  readonly id: ActorId;
}

export const Defeat: Kind<'defeat', Defeat> = {
  name: 'defeat',
  view: ({ id }, { role }) => (role === 'gm' ? { id } : undefined),
};

export function recordDefeats({ tx }: Play): void {
  for (const { id, before, after } of tx.changesTo(Health)) {
    const fell = after?.hp === 0 && before?.hp !== 0 && tx.get(Actor, id)?.side === 'foes';
    if (fell && tx.get(Enemy, id)?.rank === 'monster') tx.put(Defeat, { id });
  }
}

/** A monster that is healed or gone has no fate to choose. */
export function reconcileDefeats({ tx }: Play): void {
  for (const { id } of tx.all(Defeat)) if (tx.get(Health, id)?.hp !== 0) tx.remove(Defeat, id);
}

export const isFateChosen = (views: Views, id: ActorId): boolean =>
  views.get(Enemy, id)?.rank === 'monster' && isDown(views, id) && !views.get(Defeat, id);
