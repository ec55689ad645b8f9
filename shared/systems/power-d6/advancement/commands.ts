import { z } from 'zod';
import { sure } from '../../../engine/kind.ts';
import { refuse } from '../../../engine/result.ts';
import { EVERYONE, GM_ONLY } from '../../../engine/viewer.ts';
import { checkRangers, withRanger } from '../../../rangers/permission.ts';
import { endTimedConditions } from '../../../table/combat/conditions/condition.ts';
import { fightOf } from '../../../table/combat/fight/fight.ts';
import { Health } from '../../../table/combat/health/health.ts';
import { healHp } from '../../../table/combat/hits/hp-history.ts';
import { type ActorId, isInParty, nameOf, partySheets } from '../../../table/core/actors/actor.ts';
import { narrateSheet } from '../../../table/core/actors/narrate.ts';
import { checkRule } from '../../../table/core/seats/permission.ts';
import {
  actorField,
  actorsField,
  command,
  GM,
  lineField,
  SEATED,
  waiveField,
} from '../../../table/core/table/command.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { listed } from '../../../table/core/table/wording.ts';
import { clearTallies } from '../../../table/core/tallies/tally.ts';
import { clearXpRewards } from '../enemies/xp-rewards.ts';
import { rulingsOf } from '../house-rules.ts';
import { Ranger } from '../rangers/ranger.ts';
import { Machine } from '../zords/machine.ts';
import { sendHome } from '../zords/summoning.ts';
import {
  Campaign,
  campaignOf,
  raiseTo,
  TOP_LEVEL,
  upgradesOwed,
  whyNoLevel,
  xpFor,
} from './levels.ts';
import { choicesFor, effectOf, upgraded } from './upgrades.ts';

export const advancementCommands = [
  command({
    type: 'party.award-xp',
    input: z.object({ actors: actorsField, amount: z.int().min(1).max(100_000) }),
    roles: GM,
    undo: 'an XP award',
    run: (play, { actors, amount }) =>
      checkRangers(play, Ranger, actors) ??
      award(play, actors, `${amount} XP`, ({ xp }) => xp + amount),
  }),

  command({
    type: 'party.milestone',
    input: z.object({ actors: actorsField }),
    roles: GM,
    undo: 'a milestone',
    run: (play, { actors }) =>
      checkRangers(play, Ranger, actors) ??
      award(play, actors, 'A milestone', ({ xp, level }) =>
        Math.max(xp, xpFor(play.truth, level + 1)),
      ),
  }),

  command({
    type: 'party.start-at',
    input: z.object({ level: z.int().min(1).max(TOP_LEVEL) }),
    roles: GM,
    undo: 'the starting level',
    run(play, { level }) {
      play.tx.put(Campaign, { ...campaignOf(play.truth), startingLevel: level });
      play.post(EVERYONE, { type: 'party.started', text: `Rangers start at level ${level}.` });
      for (const ranger of partySheets(play.truth, Ranger))
        if (ranger.level < level) levelUp(play, ranger.id, level);
    },
  }),

  command({
    type: 'ranger.level-up',
    input: z.object({ actor: actorField, waive: waiveField }),
    roles: SEATED,
    undo: 'a level-up',
    run: (play, { actor, waive }) =>
      withRanger(play, Ranger, actor, (ranger) => {
        const refusal = checkRule(play, whyNoLevel(play.seen, ranger), waive);
        return refusal ?? levelUp(play, actor, ranger.level + 1);
      }),
  }),

  command({
    type: 'ranger.upgrade',
    input: z.object({
      actor: actorField,
      upgrade: lineField(80),
      choice: lineField(120).optional(),
    }),
    roles: SEATED,
    undo: 'an upgrade',
    run: (play, { actor, upgrade: name, choice = null }) =>
      withRanger(play, Ranger, actor, (ranger) => {
        const { seen } = play;
        if (upgradesOwed(ranger) < 1) return refuse('An upgrade comes every fourth level.');
        const upgrade = rulingsOf(seen).upgrades.find((offered) => offered.name === name);
        if (!upgrade) return refuse('Pick an upgrade from the list.', 'upgrade');
        const choices = choicesFor(seen, ranger, upgrade);
        if (choices && !choices.some((open) => open === choice)) {
          return refuse('Pick one from the list, or take another upgrade.', 'choice');
        }
        if (upgrade.effect === 'story' && !choice) return refuse('Say what it does.', 'choice');
        play.tx.put(Ranger, upgraded(ranger, upgrade, choice));
        const text = `${nameOf(seen, actor)} takes ${name}: ${choice ?? effectOf(upgrade)}.`;
        return narrateSheet(play, { type: 'ranger.upgraded', text, actor });
      }),
  }),

  command({
    type: 'party.new-day',
    input: z.object({ waive: waiveField }),
    roles: GM,
    undo: 'a new day',
    run: (play, { waive }) =>
      checkRule(play, fightOf(play.seen) && 'The fight is still on.', waive) ?? startNewDay(play),
  }),
] as const;

function award(
  play: Play,
  actors: readonly ActorId[],
  prize: string,
  xpOf: (ranger: Ranger) => number,
): undefined {
  const { tx, truth } = play;
  const names = (ids: readonly ActorId[]) => listed(ids.map((id) => nameOf(truth, id)));
  for (const id of actors) tx.update(Ranger, id, { xp: xpOf(sure(tx.get(Ranger, id))) });
  clearXpRewards(tx);
  const ready = actors.filter((id) => !whyNoLevel(truth, sure(tx.get(Ranger, id))));
  play.post(actors.every((id) => isInParty(truth, id)) ? EVERYONE : GM_ONLY, {
    type: 'xp.awarded',
    text: `${prize} for ${names(actors)}.`,
    lines: ready.length > 0 ? [{ text: `${names(ready)} can level up.` }] : [],
  });
}

function levelUp(play: Play, actor: ActorId, level: number): undefined {
  narrateSheet(play, {
    type: 'ranger.levelled',
    text: `${nameOf(play.truth, actor)} reaches level ${level}!`,
    actor,
    lines: raiseTo(play, actor, level),
    impacts: [{ on: actor, type: 'note', text: `Level ${level}` }],
  });
}

function startNewDay(play: Play): undefined {
  const { tx, truth } = play;
  const campaign = campaignOf(truth);
  const day = campaign.day + 1;
  tx.put(Campaign, { ...campaign, day });
  for (const machine of tx.all(Machine)) sendHome(play, machine);
  endTimedConditions(play);
  clearTallies(tx, 'day');
  for (const { id } of tx.all(Ranger)) healHp(tx, id, sure(tx.get(Health, id)).max);
  for (const { id, energy, dailyEnergy } of tx.all(Ranger)) {
    tx.update(Ranger, id, { energy: Math.max(energy, dailyEnergy) });
  }
  const text = `Day ${day} dawns. HP and energy are restored.`;
  play.post(EVERYONE, { type: 'day.dawned', text });
}
