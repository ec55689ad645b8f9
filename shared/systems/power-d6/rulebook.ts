import { sure, type Views } from '../../engine/kind.ts';
import { FOE_COLOUR } from '../../rangers/colours.ts';
import { foeFigure, rangerFigure } from '../../rangers/looks.ts';
import { MORPH_CUE, VISOR_FEET } from '../../rangers/morphing.ts';
import type { Action } from '../../table/combat/actions/action.ts';
import { isUnique } from '../../table/combat/bestiary/member.ts';
import { withHealth } from '../../table/combat/health/health.ts';
import { characterOnSide, figureOnSide } from '../../table/combat/sides/side.ts';
import { isInParty } from '../../table/core/actors/actor.ts';
import type { Rulebook } from '../../table/core/table/system.ts';
import type { CueType } from '../../table/story/music/cues.ts';
import { attackAction } from './combat/attacking.ts';
import { enemyAttacks, rangerAttacks } from './combat/fighter.ts';
import { CONDITIONS, paceUnderConditions } from './conditions.ts';
import { foesFor } from './enemies/bestiary.ts';
import { Enemy } from './enemies/enemy.ts';
import { enemyStats } from './enemies/stats.ts';
import { cheerReward, restAction } from './rangers/energy.ts';
import { medicineAction } from './rangers/medicine.ts';
import { morphAction } from './rangers/morphing.ts';
import { Ranger, speedOf } from './rangers/ranger.ts';
import { rangerStats, sheetValues } from './rangers/stats.ts';
import { combinedWeaponActions, finisherAction } from './teamwork/finishers.ts';
import { teamUpAction } from './teamwork/team-attack.ts';
import { popcornOrder } from './turns/popcorn.ts';
import { combineActions, splitAction } from './zords/combining.ts';
import { isMegazord, Machine, machineFigure, machineOf } from './zords/machine.ts';
import { machineAttacks, machinePace } from './zords/piloting.ts';
import { dismissAction, summonActions } from './zords/summoning.ts';
import { repairAction, shieldAction } from './zords/trait-actions.ts';
import { traitFor, traitsOf } from './zords/traits.ts';

/** How far a Zord sees in the dark. */
const SENSOR_FEET = 120;

const GIANT_CUES: readonly CueType[] = [
  { id: 'growth', name: 'A monster grows', moment: 'growth', lasts: 'fight' },
  { id: 'megazord', name: 'Megazord', moment: 'combine', lasts: 'fight' },
];

export const powerD6Rules: Rulebook = {
  id: 'power-d6',
  name: 'Power d6',
  character: { one: 'ranger', a: 'a ranger', many: 'rangers' },
  features: ['damage', 'bots'],
  battleground: 'A giant’s battle',
  cues: [MORPH_CUE, ...GIANT_CUES],
  cheerReward,
  turns: popcornOrder,
  foes: foesFor,
  conditions: CONDITIONS,
  editableStats: (views, actor) => [...rangerStats(views, actor), ...enemyStats(views, actor)],
  values: sheetValues,
  sheet: (views, actor) => withHealth(views, views.get(Ranger, actor)),

  figure(views, actor) {
    const machine = views.get(Machine, actor);
    if (machine) return machineFigure(views, machine);
    const ranger = views.get(Ranger, actor);
    if (ranger) return characterOnSide(views, actor, rangerFigure(ranger), FOE_COLOUR);
    const { art, rank } = sure(views.get(Enemy, actor));
    return figureOnSide(views, actor, foeFigure(art, rank));
  },

  isVillain(views, actor) {
    const rank = views.get(Enemy, actor)?.rank;
    return rank === 'monster' || rank === 'giant' || isUnique(views, actor);
  },

  pace(views, actor) {
    const machine = views.get(Machine, actor);
    if (machine) return paceUnderConditions(views, actor, machinePace(views, machine));
    const enemy = views.get(Enemy, actor);
    const feet = enemy?.speed ?? speedOf(sure(views.get(Ranger, actor)));
    return paceUnderConditions(views, actor, {
      feet,
      per: 'turn',
      flattens: enemy?.rank === 'giant',
    });
  },

  nightVision(views, actor) {
    if (views.get(Machine, actor)) return SENSOR_FEET;
    return views.get(Ranger, actor)?.morphed ? VISOR_FEET : 0;
  },

  actions(views, actor) {
    const ranger = views.get(Ranger, actor);
    if (!ranger) {
      const kit = views.get(Enemy, actor)?.kit;
      const attacks = kit ? enemyAttacks(views, actor, kit) : [];
      return attacks.map((attack) => attackAction(views, actor, attack));
    }
    const machine = machineOf(views, actor);
    if (machine) return cockpitActions(views, machine, ranger);
    // Zords and shared moves belong to the team.
    const inTeam = isInParty(views, actor);
    return [
      morphAction(views, ranger),
      ...(inTeam ? summonActions(views, ranger) : []),
      ...rangerAttacks(views, ranger).map((attack) => attackAction(views, actor, attack)),
      ...(inTeam ? [teamUpAction(views, ranger), ...combinedWeaponActions(views, ranger)] : []),
      medicineAction(views, ranger),
      restAction(views, ranger),
    ];
  },
};

/** What a pilot can do, in place of what they could on foot. */
function cockpitActions(views: Views, machine: Machine, pilot: Ranger): Action[] {
  const attacks = machineAttacks(views, machine, pilot);
  const traits = traitsOf(views, machine);
  const [repair, shield] = [traitFor(traits, 'repair'), traitFor(traits, 'shield')];
  const combined = isMegazord(machine);
  return [
    ...combineActions(views, machine, pilot.id),
    ...attacks.map((attack) => attackAction(views, pilot.id, attack)),
    combined ? finisherAction(views, machine, pilot.id, attacks) : teamUpAction(views, pilot),
    ...(shield ? [shieldAction(views, machine, pilot.id, shield)] : []),
    ...(repair ? [repairAction(views, machine, pilot, repair)] : []),
    restAction(views, pilot),
    combined ? splitAction(machine, pilot.id) : dismissAction(machine),
  ];
}
