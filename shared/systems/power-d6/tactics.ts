import type { Sent } from '../../engine/game.ts';
import type { Views } from '../../engine/kind.ts';
import { act, closeIn, type Tactics } from '../../table/combat/bots/bot.ts';
import { type ActorId, isInParty, partySheets } from '../../table/core/actors/actor.ts';
import { Enemy } from './enemies/enemy.ts';
import { rulingsOf } from './house-rules.ts';
import { Ranger } from './rangers/ranger.ts';
import { powerD6Rules } from './rulebook.ts';
import { TeamAttack, whyNoHelp } from './teamwork/team-attack.ts';
import { isZordScale, Machine, machineOf } from './zords/machine.ts';
import { whyNoZord } from './zords/summoning.ts';

/** At zord scale, every bot who can summons, and they combine. None of it takes a turn. */
function* summonAndCombine(views: Views, bots: readonly ActorId[]): Generator<Sent> {
  if (!isZordScale(views)) return;
  for (const ranger of partySheets(views, Ranger)) {
    const { id } = ranger;
    if (!bots.includes(id) || machineOf(views, id) || whyNoZord(views, ranger)) continue;
    if (!ranger.morphed) yield act(id, 'morph');
    yield act(id, 'summon');
  }
  if (machinesOf(views, bots).length < 2) return;
  yield* agree(views, bots);
  if (machinesOf(views, bots).length > 1) yield { type: 'zords.combine' };
}

function* agree(views: Views, bots: readonly ActorId[]): Generator<Sent> {
  for (const { ready, pilots } of machinesOf(views, bots))
    if (pilots[0] && !ready) yield act(pilots[0], 'combine');
}

/** The machines whose pilots are all bots. A person decides for any other. */
const machinesOf = (views: Views, bots: readonly ActorId[]) =>
  views.all(Machine).filter(({ pilots }) => pilots.every((id) => bots.includes(id)));

/** A bot helps only if it keeps enough energy for this many attacks of its own. */
const ATTACKS_IN_RESERVE = 5;

/** Bots morph, summon and combine, then attack for the most damage. They team up except on soldiers. */
export const tactics: Tactics = {
  *turn(views, actor, allies) {
    if (views.get(Ranger, actor) && isInParty(views, actor)) yield* summonAndCombine(views, allies);
    if (views.get(Ranger, actor)?.morphed === false) yield act(actor, 'morph');
    const open = powerD6Rules.actions(views, actor).filter(({ objection }) => !objection);
    const offers = (action: string) => open.some(({ id }) => id === action);
    const attacks = open.filter(({ icon, aim }) => aim && icon !== 'team' && icon !== 'heal');
    const choice = yield* closeIn(powerD6Rules, views, actor, attacks);
    if (!choice) {
      if (offers('rest')) yield act(actor, 'rest');
      return;
    }

    const { action, target } = choice;
    const ordinary = action === 'strike' || action === 'blast';
    const tough = views.get(Enemy, target)?.rank !== 'soldier';
    const call = { leader: actor, helpers: [] };
    if (ordinary && tough && offers('team-up') && allies.some((id) => wouldHelp(views, call, id))) {
      yield act(actor, 'team-up', target);
      yield* joinIn(views, allies);
      yield { type: 'team-attack.launch' };
    } else yield act(actor, action, target);
  },
  *answers(views, actors) {
    yield* joinIn(views, actors);
    // Bots agree whenever someone wants to combine.
    if (views.all(Machine).some(({ ready }) => ready)) yield* agree(views, actors);
  },
};

function* joinIn(views: Views, actors: readonly ActorId[]): Generator<Sent> {
  for (const actor of actors) {
    const call = views.get(TeamAttack, 'team-attack');
    if (!call) return;
    if (wouldHelp(views, call, actor)) yield { type: 'team-attack.join', actor };
  }
}

function wouldHelp(
  views: Views,
  call: Pick<TeamAttack, 'leader' | 'helpers'>,
  id: ActorId,
): boolean {
  const ranger = views.get(Ranger, id);
  if (!ranger || !isInParty(views, id) || id === call.leader || call.helpers.includes(id))
    return false;
  const { assistCost, attackCost } = rulingsOf(views);
  return (
    ranger.energy >= assistCost + ATTACKS_IN_RESERVE * attackCost && !whyNoHelp(views, call, ranger)
  );
}
