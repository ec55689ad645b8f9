import { announce } from '#app/keyboard/announcer.tsx';
import type { Views } from '#shared/engine/kind.ts';
import type { ActorId } from '#shared/table/actors/actor.ts';
import { isActing } from '#shared/table/fight/fight.ts';
import type { Rulebook } from '#shared/table/system.ts';
import { feetLeft } from '#shared/table/tokens/movement.ts';
import { Token } from '#shared/table/tokens/token.ts';
import { placeOf } from './bearing.ts';

/** The log says nothing of moves, so whoever made one by keyboard is told where it ended. */
export function tellMove(rules: Rulebook, views: Views, id: ActorId): void {
  const token = views.get(Token, id);
  if (!token) return;
  const feet = isActing(views, id) && feetLeft(rules, views, token);
  const left = Number.isFinite(feet) ? ` ${feet} ft left.` : '';
  announce(`${token.name}: ${placeOf(views, token)}${left}`);
}
