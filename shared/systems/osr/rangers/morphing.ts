import { sure, type Views } from '../../../engine/kind.ts';
import { morphHealsUsed, morphOrDemorph } from '../../../rangers/morphing.ts';
import type { Action } from '../../../table/combat/actions/action.ts';
import { Health, woundsOf } from '../../../table/combat/health/health.ts';
import { healHp, recordFormChange } from '../../../table/combat/hits/hp-history.ts';
import { type ActorId, nameOf } from '../../../table/core/actors/actor.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { rulingsOf } from '../house-rules.ts';
import { flawOnMorph, hasFaded } from './flaws.ts';
import { modifierFor, Ranger } from './ranger.ts';

const woundsInThisForm = (views: Views, { id, otherFormWounds = 0 }: Ranger): number =>
  Math.max(0, woundsOf(views, id) - otherFormWounds);

/** The most that a civilian can heal by morphing, which never includes a wound taken in the suit. */
function healOf(views: Views, ranger: Ranger): number {
  if (morphHealsUsed(views, ranger.id) >= rulingsOf(views).morphHeals) return 0;
  const most = Math.max(0, modifierFor(ranger.rangerScores.CON));
  return ranger.otherFormWounds ? Math.min(most, woundsInThisForm(views, ranger)) : most;
}

export function changeForm({ tx, truth }: Play, id: ActorId, morphed: boolean): void {
  const ranger = sure(tx.get(Ranger, id));
  if (ranger.morphed === morphed) return;
  tx.update(Ranger, id, { morphed, otherFormWounds: woundsInThisForm(truth, ranger) });
  recordFormChange(tx, id, morphed);
}

/** Healing applies to the current form's wounds first, and then to the other form's. */
export function reconcileWounds(play: Play): void {
  const { tx, truth } = play;
  for (const id of play.touched(Health)) {
    const carried = tx.get(Ranger, id)?.otherFormWounds;
    if (!carried) continue;
    const wounds = woundsOf(truth, id);
    if (wounds < carried) tx.update(Ranger, id, { otherFormWounds: wounds });
  }
}

export function morphAction(views: Views, ranger: Ranger): Action {
  const { id } = ranger;
  const most = healOf(views, ranger);
  const heal = Math.min(most, woundsOf(views, id));
  return morphOrDemorph(views, ranger, {
    morphHint: `Take on your ranger attributes${heal > 0 ? ` and heal ${heal}` : ''}.`,
    demorphHint: 'Return to your civilian attributes.',
    objection: hasFaded(ranger) ? `${nameOf(views, id)}’s power has drained away.` : undefined,
    morph(play) {
      const healed = healHp(play.tx, id, most, 'standing');
      changeForm(play, id, true);
      const healing = healed > 0 ? [{ text: `The morph heals ${healed}.` }] : [];
      return { healed, lines: [...healing, ...flawOnMorph(play, sure(play.tx.get(Ranger, id)))] };
    },
    demorph(play) {
      changeForm(play, id, false);
      return {};
    },
  });
}
