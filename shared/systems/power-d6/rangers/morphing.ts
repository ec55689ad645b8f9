import { sure, type Views } from '../../../engine/kind.ts';
import { morphHealsUsed, morphOrDemorph } from '../../../rangers/morphing.ts';
import type { Action } from '../../../table/combat/actions/action.ts';
import { fightEnded } from '../../../table/combat/fight/fight.ts';
import { Health } from '../../../table/combat/health/health.ts';
import { healHp, recordFormChange } from '../../../table/combat/hits/hp-history.ts';
import { type ActorId, isInParty, nameOf } from '../../../table/core/actors/actor.ts';
import { narrate } from '../../../table/core/actors/narrate.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { rulingsOf } from '../house-rules.ts';
import { energyCost, spendEnergy } from './energy.ts';
import { Ranger } from './ranger.ts';
import { teamOf } from './team.ts';

const MORPH_HEAL = 10;

export function morphAction(views: Views, ranger: Ranger): Action {
  const { id } = ranger;
  const { morphCost } = rulingsOf(views);
  const heals = morphHealsUsed(views, id) === 0;
  return morphOrDemorph(views, ranger, {
    morphHint: `Double your HP${heals ? `, heal ${MORPH_HEAL}` : ''} and roll two dice.`,
    demorphHint: 'Power down: half the HP, and one die.',
    cost: energyCost(morphCost),
    catchphrase: isInParty(views, id) ? teamOf(views).catchphrase : '',
    morph(play) {
      const { hp, max } = sure(play.tx.get(Health, id));
      spendEnergy(play.tx, id, morphCost);
      changeForm(play, id, true);
      const healed = heals ? healHp(play.tx, id, MORPH_HEAL, 'standing') : 0;
      const heal = healed > 0 ? `, and heals ${healed} to ${2 * hp + healed}/${2 * max}` : '';
      const text = `${hp}/${max} HP doubles to ${2 * hp}/${2 * max}${heal}.`;
      return { healed, lines: [{ text }] };
    },
    demorph(play) {
      changeForm(play, id, false);
      const { hp, max } = sure(play.tx.get(Health, id));
      return { lines: [{ text: `HP halves to ${hp}/${max}.` }] };
    },
  });
}

/** Morphing doubles current and maximum HP. Demorphing halves both, rounding up. */
export function changeForm({ tx }: Play, id: ActorId, morphed: boolean): void {
  if (sure(tx.get(Ranger, id)).morphed === morphed) return;
  const { hp, max } = sure(tx.get(Health, id));
  const scale = morphed ? 2 : 1 / 2;
  tx.update(Ranger, id, { morphed });
  recordFormChange(tx, id, morphed, { hp: Math.ceil(hp * scale), max: Math.ceil(max * scale) });
}

/** At 0 HP a ranger demorphs, whatever brought them there. */
export function knockOut(play: Play, id: ActorId): void {
  if (play.tx.get(Ranger, id)) changeForm(play, id, false);
}

/** Knocks out the rangers who have reached 0 HP, and brings them round when a fight ends. */
export function applyKnockOuts(play: Play): void {
  const { tx, truth } = play;
  for (const { id, after } of tx.changesTo(Health)) if (after?.hp === 0) knockOut(play, id);
  if (!fightEnded(tx)) return;
  for (const { id } of tx.all(Ranger)) {
    const hp = healHp(tx, id, rulingsOf(truth).revivedHp, 'down');
    if (hp === 0) continue;
    const text = `${nameOf(truth, id)} comes round with ${hp} HP.`;
    narrate(play, { type: 'ranger.revived', text, actor: id });
  }
}
