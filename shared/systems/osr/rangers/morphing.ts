import { sure, type Views } from '../../../engine/kind.ts';
import type { Action } from '../../../table/actions/action.ts';
import { nameOf } from '../../../table/actors/actor.ts';
import { narrate } from '../../../table/actors/narrate.ts';
import { changeHp, isDown } from '../../../table/health/health.ts';
import type { Play } from '../../../table/system.ts';
import { addToTally, tallyOf } from '../../../table/tallies/tally.ts';
import { capitalised } from '../../../table/wording.ts';
import { rulingsOf } from '../house-rules.ts';
import { flawOnMorph, hasFaded } from './flaws.ts';
import { modifierFor, Ranger } from './ranger.ts';

const HEALED = 'morph-heal';

const healOf = (views: Views, { id, rangerScores }: Ranger): number =>
  tallyOf(views, id, HEALED) >= rulingsOf(views).morphHeals
    ? 0
    : Math.max(0, modifierFor(rangerScores.CON));

function whyNoMorph(views: Views, ranger: Ranger): string | undefined {
  const name = nameOf(views, ranger.id);
  if (isDown(views, ranger.id)) return `${name} is knocked out.`;
  return hasFaded(ranger) ? `${name}’s power has drained away.` : undefined;
}

/** Morph, or Demorph. Neither takes an action. */
export function morphAction(views: Views, ranger: Ranger): Action {
  const { id } = ranger;
  const heal = healOf(views, ranger);
  return ranger.morphed
    ? {
        id: 'demorph',
        label: 'Demorph',
        icon: 'demorph',
        hint: 'Return to your civilian attributes. Takes no action.',
        perform(play) {
          play.tx.update(Ranger, id, { morphed: false });
          const text = `${nameOf(views, id)} powers down.`;
          narrate(play, { type: 'ranger.demorphed', text, actor: id });
        },
      }
    : {
        id: 'morph',
        label: 'Morph',
        icon: 'morph',
        hint: `Take on your ranger attributes${heal > 0 ? ` and heal ${heal}` : ''}. Takes no action.`,
        objection: whyNoMorph(views, ranger),
        perform: (play) => morph(play, ranger, heal),
      };
}

function morph(play: Play, { id, colour }: Ranger, heal: number): void {
  const { tx, truth } = play;
  tx.update(Ranger, id, { morphed: true });
  const healed = changeHp(tx, id, heal);
  if (healed > 0) addToTally(tx, id, HEALED, 'fight');
  const healing = healed > 0 ? [{ text: `The morph heals ${healed}.` }] : [];
  narrate(play, {
    type: 'ranger.morphed',
    text: `${nameOf(truth, id)} morphs into the ${capitalised(colour)} Ranger!`,
    actor: id,
    lines: [...healing, ...flawOnMorph(play, sure(tx.get(Ranger, id)))],
    impacts: healing.map(() => ({ on: id, type: 'heal', text: `+${healed}` })),
  });
}
