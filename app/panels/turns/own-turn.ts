import type { Views } from '#shared/engine/kind.ts';
import type { Viewer } from '#shared/engine/viewer.ts';
import { actingCombatant, fightOf, isActing } from '#shared/table/combat/fight/fight.ts';
import { playedBy } from '#shared/table/core/seats/seat.ts';

/** A key for the current turn if the viewer plays it. The GM plays the enemies' turns. */
export function ownTurn(views: Views, viewer: Viewer): string | undefined {
  const [fight, acting] = [fightOf(views), actingCombatant(views)];
  if (!fight || !acting) return undefined;
  const own =
    viewer.role === 'gm'
      ? acting.side === 'foes'
      : playedBy(views, viewer).some((actor) => isActing(views, actor));
  return own ? `${fight.round} ${fight.turn} ${acting.id}` : undefined;
}
