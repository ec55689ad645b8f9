import { sure, type Views } from '../../../engine/kind.ts';
import type { Action } from '../../../table/combat/actions/action.ts';
import { Health, isDown } from '../../../table/combat/health/health.ts';
import { nameOf } from '../../../table/core/actors/actor.ts';
import { narrate } from '../../../table/core/actors/narrate.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { listed } from '../../../table/core/table/wording.ts';
import { tallyOf } from '../../../table/core/tallies/tally.ts';
import { Token } from '../../../table/map/tokens/token.ts';
import { rulingsOf } from '../house-rules.ts';
import { energyCost, spendEnergy } from '../rangers/energy.ts';
import { type Ranger, ZORD_LEVEL } from '../rangers/ranger.ts';
import { dismantle, fetchZord, launch, stowZord, WRECKED } from './hangar.ts';
import { crewOf, isZordScale, Machine } from './machine.ts';
import { wreck } from './wreck.ts';

export function whyNoZord(views: Views, { id, level, zord }: Ranger): string | undefined {
  if (level < ZORD_LEVEL) return `Zords answer from level ${ZORD_LEVEL}.`;
  if (isDown(views, id)) return `${nameOf(views, id)} is knocked out.`;
  return tallyOf(views, id, WRECKED) > 0 ? `${zord.name} is out for the day.` : undefined;
}

/** Offered to a morphed ranger wherever there is room for a zord. Like morphing, it waits for no turn. */
export function summonActions(views: Views, ranger: Ranger): Action[] {
  if (!ranger.morphed || !isZordScale(views)) return [];
  const { id, zord } = ranger;
  const { summonCost } = rulingsOf(views);
  return [
    {
      id: 'summon',
      label: 'Summon',
      icon: 'morph',
      hint: `Call ${zord.name} and climb aboard: twice your HP, and three dice. Takes no action.`,
      cost: energyCost(summonCost),
      objection: whyNoZord(views, ranger),
      perform(play) {
        spendEnergy(play.tx, id, summonCost);
        const fetched = fetchZord(play, id);
        launch(play, [fetched], sure(play.tx.get(Token, id)));
        narrate(play, {
          type: 'zord.summoned',
          moment: 'summon',
          text: `${nameOf(views, id)} summons ${zord.name}!`,
          actor: id,
          lines: [{ text: `${fetched.hp}/${fetched.max} HP. ${listed(zord.traits)}.` }],
        });
      },
    },
  ];
}

export const dismissAction = (machine: Machine): Action => ({
  id: 'dismiss',
  label: 'Dismiss',
  icon: 'demorph',
  hint: 'Step out and send the zord home. It keeps its damage until a new day. Takes no action.',
  perform: (play) => sendHome(play, machine),
});

export function sendHome(play: Play, machine: Machine): void {
  const text = `${nameOf(play.truth, machine.id)} returns to its hangar.`;
  const zords = dismantle(play, machine);
  for (const zord of zords) stowZord(play, zord);
  narrate(play, { type: 'zord.dismissed', text, actor: zords[0]?.pilot });
}

/** A machine stays only while it has HP, room, and every pilot morphed at the controls. */
export function updateMachines(play: Play): void {
  const { tx, truth } = play;
  for (const machine of tx.all(Machine)) {
    const fit = crewOf(truth, machine).filter(({ morphed }) => morphed);
    if (tx.get(Health, machine.id)?.hp === 0) wreck(play, machine);
    else if (!isZordScale(truth) || fit.length === 0) sendHome(play, machine);
    else if (fit.length < machine.pilots.length) carryOn(play, machine, fit);
  }
}

function carryOn(play: Play, machine: Machine, fit: readonly Ranger[]): void {
  const token = sure(play.tx.get(Token, machine.id));
  const zords = dismantle(play, machine);
  const staying = zords.filter(({ pilot }) => fit.some(({ id }) => id === pilot));
  for (const zord of zords) if (!staying.includes(zord)) stowZord(play, zord);
  launch(play, staying, token);
}
