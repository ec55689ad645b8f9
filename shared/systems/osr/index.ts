import type { Sent } from '../../engine/game.ts';
import type { Views } from '../../engine/kind.ts';
import { placeFoes, stand } from '../../table/combat/bestiary/deploy.ts';
import { act, closeIn, type Tactics } from '../../table/combat/bots/bot.ts';
import { Health } from '../../table/combat/health/health.ts';
import type { ActorId } from '../../table/core/actors/actor.ts';
import { removeOrphans } from '../../table/core/actors/removal.ts';
import { houseRulesCommand } from '../../table/core/house-rules/commands.ts';
import type { Play, System } from '../../table/core/table/system.ts';
import { MAPS } from '../../table/map/scenes/maps.ts';
import { abilityCommands } from './abilities/commands.ts';
import { endForceFields, reconcileForceFields } from './abilities/force-field.ts';
import {
  offerHardenedSkin,
  REACTIONS,
  Reaction,
  reactionsOf,
  reconcileReactions,
} from './abilities/reaction.ts';
import { spendConfusedActions } from './conditions.ts';
import { spawn } from './enemies/bestiary.ts';
import { Enemy } from './enemies/enemy.ts';
import { DEFAULT_RULINGS, HouseRules } from './house-rules.ts';
import { rangerCommands, recruit, sheets } from './rangers/commands.ts';
import { Draft, reconcileDrafts } from './rangers/draft.ts';
import { endRage, resumeRage, testBerserkers } from './rangers/flaws.ts';
import { followLevel } from './rangers/levels.ts';
import { changeForm, reconcileWounds } from './rangers/morphing.ts';
import { PREMADES } from './rangers/premades.ts';
import { Ranger } from './rangers/ranger.ts';
import { osrRules } from './rulebook.ts';
import { rulingsForm } from './rulings-form.ts';

/** Morph, close in and hit hardest. Abilities that shape the field are left to people. */
const tactics: Tactics = {
  *turn(views, actor) {
    if (views.get(Ranger, actor)?.morphed === false) yield act(actor, 'morph');
    const attacks = osrRules.actions(views, actor).filter((one) => one.aim && !one.objection);
    const choice = yield* closeIn(osrRules, views, actor, attacks);
    if (choice) yield act(actor, choice.action, choice.target);
    yield* react(views, [actor]);
  },
  answers: react,
};

/** Bots always use Fire and Earth, and use Hardened Skin once they are more than scratched. */
function* react(views: Views, actors: readonly ActorId[]): Generator<Sent> {
  for (const actor of actors) {
    for (const ability of REACTIONS) {
      for (const { damage } of reactionsOf(views, actor, ability)) {
        const use = ability !== 'hardened-skin' || views.get(Health, actor)?.band !== 'scratched';
        yield { type: 'ability.react', actor, ability, damage, use };
      }
    }
  }
}

const LEVEL = 3;
const RANGERS = [
  [14, 10],
  [13, 9],
  [14, 8],
  [12, 11],
  [14, 12],
] as const;
const SHARDLINGS = [
  [15, 9],
  [15, 11],
  [16, 8],
  [16, 12],
  [17, 10],
] as const;

function setUpDemo(play: Play): void {
  const team = PREMADES.slice(0, RANGERS.length).map((design) => recruit(play, design, LEVEL));
  stand(play, team, RANGERS);
  placeFoes(play, 'shardling', SHARDLINGS);
  placeFoes(play, 'kilnjaw', [[19, 9]]);
}

/** Genius Loci's old-school ranger RPG, with our rulings on its gaps. */
export const osr = {
  ...osrRules,
  kinds: [HouseRules, Ranger, Draft, Enemy, Reaction],
  commands: [houseRulesCommand(HouseRules, rulingsForm), ...rangerCommands, ...abilityCommands],
  sheets,
  firstMap: MAPS.quarry,
  spawn,
  tactics,
  struck: offerHardenedSkin,
  amending: {
    isTransformed: (views, id) => views.get(Ranger, id)?.morphed ?? false,
    changeForm,
    knockOut: endRage,
    undoKnockOut(play, id) {
      resumeRage(play, id);
      return true;
    },
  },
  beforeEdit: followLevel,

  setUp(play, { demo }) {
    play.tx.put(HouseRules, { id: 'house-rules', rulings: DEFAULT_RULINGS });
    if (demo) setUpDemo(play);
  },

  trigger(play) {
    testBerserkers(play);
    spendConfusedActions(play);
    endForceFields(play);
  },

  reconcile(play) {
    removeOrphans(play, Ranger, Enemy);
    reconcileWounds(play);
    reconcileForceFields(play);
    reconcileDrafts(play);
    reconcileReactions(play);
  },
} satisfies System;
