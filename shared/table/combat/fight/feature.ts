import { z } from 'zod';
import { asId } from '../../../engine/id.ts';
import { sure, type Views } from '../../../engine/kind.ts';
import { refuse, ruleAgainst } from '../../../engine/result.ts';
import type { Transaction } from '../../../engine/transaction.ts';
import { EVERYONE, GM_ONLY } from '../../../engine/viewer.ts';
import { Actor, type ActorId, actorsAboard, fullName, withCrew } from '../../core/actors/actor.ts';
import { actorField, command, GM, SEATED, waiveField } from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import { hasFeature, type Play } from '../../core/table/system.ts';
import { tableOf } from '../../core/table/table.ts';
import { freeName } from '../../core/table/wording.ts';
import { clearTallies } from '../../core/tallies/tally.ts';
import { stageChanged, stageOf } from '../../map/scenes/scene.ts';
import { checkHasMap, isStoryScene } from '../../map/scenes/story-scene.ts';
import { tokenOf } from '../../map/tokens/token.ts';
import { endTimedConditions } from '../conditions/condition.ts';
import { isDown } from '../health/health.ts';
import { isVictory, standingFoes } from '../health/opponents.ts';
import {
  actorsOf,
  Combatant,
  type CombatantId,
  combatantsInOrder,
  Fight,
  fightOf,
  shrunkSquads,
  turnKey,
} from './fight.ts';
import { beginRound, beginTurn, mayPass, wordsOf } from './turn-order.ts';

function whyNoEnemy(views: Views): string {
  const foes = standingFoes(views);
  if (foes.length === 0)
    return `No enemy is standing in ${stageOf(views).name}, where the party is.`;
  return foes.every(({ hidden }) => hidden)
    ? 'Every enemy is hidden, and joins the fight only when revealed.'
    : 'The party can see no enemy yet. Each joins the fight when it is seen.';
}

const fightCommands = [
  command({
    type: 'fight.start',
    // The page sends `waive: false` to get the warning. A script's fight starts without it.
    input: z.object({ waive: z.boolean().default(true) }),
    roles: GM,
    undo: 'the start of the fight',
    run(play, { waive }) {
      const { tx, truth } = play;
      if (fightOf(truth)) return refuse(wordsOf(play.rules).started);
      const mapless = checkHasMap(truth, tableOf(truth).stage);
      if (mapless) return mapless;
      const everyone = tx.all(Actor).map(({ id }) => id);
      updateCombatants(play, everyone);
      const combatants = truth.all(Combatant);
      if (combatants.length === 0) return refuse(wordsOf(play.rules).nobody);
      const unopposed =
        hasFeature(play.rules, 'damage') && combatants.every(({ side }) => side === 'party');
      if (unopposed && !waive) return ruleAgainst(whyNoEnemy(truth));
      if (unopposed) play.post(GM_ONLY, { type: 'fight.unopposed', text: whyNoEnemy(truth) });
      clearTallies(tx, 'fight');
      tx.put(Fight, { id: 'fight', round: 0, acting: null, turn: 'opening' });
      const to = play.rules.turns.open(play, combatants);
      if (!to) return void beginRound(play, 1);
      return void beginTurn(play, { to, turn: 'opening', warning: null });
    },
  }),

  command({
    type: 'fight.end',
    input: z.object({}),
    roles: GM,
    undo: 'the end of the fight',
    run(play) {
      const { tx } = play;
      if (!fightOf(play.truth)) return refuse(wordsOf(play.rules).notStarted);
      tx.remove(Fight, 'fight');
      clearTallies(tx, 'turn', 'round', 'fight');
      play.post(EVERYONE, {
        type: 'fight.ended',
        text: wordsOf(play.rules).over,
        ...(isVictory(play.truth) && { moment: 'victory' }),
      });
      return void endTimedConditions(play);
    },
  }),

  command({
    type: 'turn.pass',
    input: z.object({
      to: actorField.optional(),
      /** The `turnKey` of the turn that the sender means to end. */
      ending: z.string().max(100).optional(),
      waive: waiveField,
    }),
    roles: SEATED,
    undo: 'passing the turn',
    run(play, { to, ending, waive }) {
      const { seen, viewer } = play;
      if (!fightOf(seen)) return refuse(wordsOf(play.rules).notStarted);
      if (ending !== undefined && ending !== turnKey(seen))
        return refuse('That turn has already ended, so nothing was passed.');
      if (!mayPass(seen, viewer)) return refuse('It is not your turn to pass.');
      const passes = play.rules.turns.passes(seen);
      const [only] = passes.length === 1 ? passes : [];
      const pass = to === undefined ? only : passes.find((one) => one.to === to);
      if (pass) return void beginTurn(play, pass);

      if (to === undefined) return refuse('Say who goes next.', 'to');
      const combatant = seen.get(Combatant, to);
      if (!combatant) return refuse(wordsOf(play.rules).outsider, 'to');
      if (!waive || viewer.role !== 'gm') return ruleAgainst(`${combatant.name} cannot go next.`);
      return void beginTurn(play, { to, turn: 'ordinary', warning: null });
    },
  }),
] as const;

/** `turn.reorder`, for a game whose GM may move someone in the list. `arrange` stores the new order. */
export const reorderCommand = (
  arrange: (play: Play, order: readonly Combatant[], moved: Combatant) => void,
) =>
  command({
    type: 'turn.reorder',
    input: z.object({ actor: actorField, place: z.int().min(0) }),
    roles: GM,
    undo: 'reordering the turns',
    run(play, { actor, place }) {
      const order = combatantsInOrder(play.seen);
      const moved = order.find(({ id }) => id === actor);
      if (!moved) return refuse(wordsOf(play.rules).outsider, 'actor');
      const others = order.filter((one) => one !== moved);
      return void arrange(play, others.toSpliced(place, 0, moved), moved);
    },
  });

export const fightFeature = {
  kinds: [Fight, Combatant],
  commands: fightCommands,
  reconcile: reconcileTurnList,
  lateTrigger: admitNewcomers,
  // Whoever leaves a squad keeps its place in the order, and the turns that it has taken.
  changeSide({ tx }, id) {
    const squad = tx.get(Actor, id)?.squad;
    const shared = squad && tx.get(Combatant, squad);
    if (shared) tx.put(Combatant, { ...shared, id, members: [] });
  },
  // A copy has taken no turn.
  copyActor: ({ tx }, actor, ids) => tx.remove(Combatant, asId(sure(ids.get(actor)))),
} as const satisfies Feature;

/** Keeps the turn list true as actors arrive, fall, hide and leave. */
function reconcileTurnList(play: Play): void {
  const { tx, truth } = play;
  const fight = tx.get(Fight, 'fight');
  if (!fight) {
    for (const { id } of tx.all(Combatant)) tx.remove(Combatant, id);
    return;
  }
  for (const id of [...play.touched(Combatant), ...shrunkSquads(tx)]) dropMissing(tx, id);
  const touched = play.fullPass || stageChanged(tx) ? tx.all(Actor) : tx.writes();
  updateCombatants(play, new Set(touched.flatMap(({ id }) => withCrew(truth, asId(id)))));
  if (fight.acting && !truth.get(Combatant, fight.acting))
    tx.update(Fight, 'fight', { acting: null });
}

/** Decides initiative for those who have just joined the turn list. It may roll, so it is a trigger. */
function admitNewcomers(play: Play): boolean {
  const { turns } = play.rules;
  if (!turns.admit || !play.tx.get(Fight, 'fight')) return false;
  const newcomers = play.truth.all(Combatant).filter(({ initiative }) => initiative === null);
  if (newcomers.length > 0) turns.admit(play, newcomers);
  return newcomers.length > 0;
}

/** Drops a combatant's members who are no longer part of it, and the combatant if nobody is. */
function dropMissing(tx: Transaction, id: CombatantId): void {
  const combatant = tx.get(Combatant, id);
  if (!combatant) return;
  const belong = new Set(actorsOf(tx, id).map((actor) => actor.id));
  const members = combatant.members.filter((member) => belong.has(member));
  if (belong.size === 0) tx.remove(Combatant, id);
  else if (members.length < combatant.members.length) tx.update(Combatant, id, { members });
}

/** Adds those of these actors who are fighting to the turn list, and removes the others. */
function updateCombatants(play: Play, ids: Iterable<ActorId>): void {
  const { tx, truth, rules } = play;
  for (const id of ids) {
    const actor = tx.get(Actor, id);
    if (!actor) continue;
    const key = actor.squad ?? id;
    const listed = tx.get(Combatant, key);
    const members = listed?.members ?? [];
    if (actor.side === 'bystanders' || !isFighting(play, id, members.includes(id))) {
      if (listed) tx.update(Combatant, key, { members: members.filter((one) => one !== id) });
      continue;
    }
    // Out of sight, they stay listed as they were last seen.
    if (!actor.known) continue;
    tx.put(Combatant, {
      id: key,
      name: actor.squad
        ? (members.length > 0 && listed?.name) || squadName(play, actor)
        : fullName(actor),
      side: actor.side,
      members: members.includes(id) ? members : [...members, id],
      turns: rules.turns.turnsPerRound(truth, id),
      taken: listed?.taken ?? 0,
      initiative: listed?.initiative ?? null,
      place: listed?.place ?? 0,
    });
  }
}

/** A foe joins when first seen, and stays when out of sight. A hidden one is not in the fight. */
function isFighting({ truth }: Play, id: ActorId, joined: boolean): boolean {
  const token = tokenOf(truth, id);
  const { stage } = tableOf(truth);
  // A story scene only interrupts a fight, so those on its map keep their turns.
  const isHere = token?.scene === stage || (joined && isStoryScene(truth, stage));
  return (
    token !== undefined &&
    isHere &&
    !token.hidden &&
    (joined || truth.get(Actor, id)?.known === true) &&
    truth.find(actorsAboard, id).length === 0 &&
    !isDown(truth, id)
  );
}

function squadName({ truth }: Play, { name }: Actor): string {
  const inUse = new Set(truth.all(Combatant).map((combatant) => combatant.name));
  return freeName(`${name} squad`, (one) => inUse.has(one));
}
