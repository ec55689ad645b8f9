import { placeFoes, stand } from '../../table/combat/bestiary/deploy.ts';
import { removeOrphans } from '../../table/core/actors/removal.ts';
import { houseRulesCommand } from '../../table/core/house-rules/commands.ts';
import type { Play, System } from '../../table/core/table/system.ts';
import { MAPS } from '../../table/map/scenes/maps.ts';
import { advancementCommands } from './advancement/commands.ts';
import { Campaign } from './advancement/levels.ts';
import { checkCommands } from './checks/commands.ts';
import { rangerCommands, recruit, sheets } from './creation/commands.ts';
import { PREMADES } from './creation/premades.ts';
import { spawn } from './enemies/bestiary.ts';
import { fateCommand } from './enemies/commands.ts';
import { Defeat, isFateChosen, reconcileDefeats, recordDefeats } from './enemies/defeat.ts';
import { Enemy } from './enemies/enemy.ts';
import { countBeatenEnemies } from './enemies/xp-rewards.ts';
import { DEFAULT_RULINGS, HouseRules } from './house-rules.ts';
import { applyKnockOuts, changeForm, knockOut } from './rangers/morphing.ts';
import { Ranger } from './rangers/ranger.ts';
import { applyRenames } from './rangers/renaming.ts';
import { NEW_TEAM, Team } from './rangers/team.ts';
import { reconcileVotes, Vote } from './rangers/vote.ts';
import { powerD6Rules } from './rulebook.ts';
import { rulingsForm } from './rulings-form.ts';
import { tactics } from './tactics.ts';
import { combineCommand, teamCommands, teamworkCommands } from './teamwork/commands.ts';
import { reconcileTeamAttack, TeamAttack, withdrawTeamAttack } from './teamwork/team-attack.ts';
import { Popcorn } from './turns/popcorn.ts';
import { Machine } from './zords/machine.ts';
import { updateMachines } from './zords/summoning.ts';
import { spendShields } from './zords/trait-actions.ts';
import { reconcileWrecks, restoreWreck, Wreck } from './zords/wreck.ts';

const LEVEL = 3;

/** An ambush. Everyone starts with an enemy in reach, so whoever wins initiative can attack. */
const CELLS = {
  rangers: [
    [14, 10],
    [12, 9],
    [14, 8],
    [12, 11],
    [14, 12],
  ],
  rivet: [
    [15, 9],
    [15, 11],
    [11, 10],
    [15, 13],
  ],
  static: [
    [20, 8],
    [21, 10],
    [20, 12],
    [22, 13],
  ],
  gridlock: [[23, 9]],
} as const;

function setUpDemo(play: Play): void {
  const team = PREMADES.slice(0, CELLS.rangers.length).map((one) => recruit(play, one, LEVEL));
  stand(play, team, CELLS.rangers);
  placeFoes(play, 'rivet', CELLS.rivet);
  placeFoes(play, 'static', CELLS.static);
  placeFoes(play, 'gridlock', CELLS.gridlock, true);
}

/** Alzoru's ranger RPG, with our rulings on its gaps. */
export const powerD6 = {
  ...powerD6Rules,
  kinds: [
    HouseRules,
    Team,
    Campaign,
    Ranger,
    Enemy,
    Popcorn,
    TeamAttack,
    Vote,
    Machine,
    Wreck,
    Defeat,
  ],
  commands: [
    houseRulesCommand(HouseRules, rulingsForm, applyRenames),
    ...rangerCommands,
    ...advancementCommands,
    ...checkCommands,
    ...teamworkCommands,
    ...teamCommands,
    fateCommand,
    combineCommand,
  ],
  sheets,
  firstMap: MAPS.park,
  spawn,
  tactics,
  amending: {
    isTransformed: (views, id) => views.get(Ranger, id)?.morphed ?? false,
    changeForm,
    knockOut,
    undoKnockOut: ({ truth }, id) => !isFateChosen(truth, id),
    restore: restoreWreck,
  },

  setUp(play, { demo }) {
    play.tx.put(HouseRules, { id: 'house-rules', rulings: DEFAULT_RULINGS });
    play.tx.put(Team, NEW_TEAM);
    if (demo) setUpDemo(play);
  },

  trigger(play) {
    applyKnockOuts(play);
    spendShields(play);
    updateMachines(play);
    recordDefeats(play);
    countBeatenEnemies(play);
    withdrawTeamAttack(play);
  },

  reconcile(play) {
    removeOrphans(play, Ranger, Enemy, Machine);
    reconcileDefeats(play);
    reconcileWrecks(play);
    reconcileVotes(play);
    reconcileTeamAttack(play);
  },
} satisfies System;
