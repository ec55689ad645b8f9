import { z } from 'zod';
import { sure } from '../../engine/kind.ts';
import { refuse } from '../../engine/result.ts';
import { EVERYONE } from '../../engine/viewer.ts';
import { withRanger } from '../../rangers/permission.ts';
import { endTimedConditions } from '../../table/combat/conditions/condition.ts';
import { fightOf } from '../../table/combat/fight/fight.ts';
import { MOST_HP } from '../../table/combat/health/health.ts';
import { healHp } from '../../table/combat/hits/hp-history.ts';
import { changeSide } from '../../table/combat/sides/side.ts';
import { type ActorId, nameOf } from '../../table/core/actors/actor.ts';
import { narrate, narrateSheet } from '../../table/core/actors/narrate.ts';
import { checkRule } from '../../table/core/seats/permission.ts';
import { actorField, command, GM, waiveField } from '../../table/core/table/command.ts';
import type { Play } from '../../table/core/table/system.ts';
import { clearTallies } from '../../table/core/tallies/tally.ts';
import { Reaction } from './abilities/reaction.ts';
import { isOvercome, setFlawCount } from './rangers/flaws.ts';
import { gainLevel, TOP_LEVEL } from './rangers/levels.ts';
import { changeForm } from './rangers/morphing.ts';
import { Ranger, teamOf } from './rangers/ranger.ts';

export const episodeCommands = [
  command({
    type: 'ranger.promote',
    input: z.object({ actor: actorField }),
    roles: GM,
    undo: 'a level-up',
    run: (play, { actor }) =>
      withRanger(play, Ranger, actor, ({ level }) => {
        if (level >= TOP_LEVEL) return refuse(`Nobody goes past level ${TOP_LEVEL}.`);
        return promote(play, actor);
      }),
  }),

  command({
    type: 'flaw.judge',
    input: z.object({ actor: actorField, turned: z.boolean() }),
    roles: GM,
    undo: 'a verdict on Evil Taint',
    run: (play, { actor, turned }) =>
      withRanger(play, Ranger, actor, (ranger) => {
        if (turned ? !isOvercome(ranger) : ranger.flaw?.type !== 'evil-taint') {
          return refuse('No evil has a hold on that ranger.');
        }
        if (turned) changeSide(play, actor, 'foes');
        else redeem(play, ranger);
        const fate = turned ? 'falls to evil, and turns on the team!' : 'throws off the evil.';
        const text = `${nameOf(play.seen, actor)} ${fate}`;
        return void narrate(play, { type: 'flaw.judged', text, actor });
      }),
  }),

  command({
    type: 'episode.end',
    input: z.object({
      beaten: z.boolean(),
      levelUp: z.boolean().default(false),
      waive: waiveField,
    }),
    roles: GM,
    undo: 'the end of an episode',
    run(play, { beaten, levelUp, waive }) {
      const refusal = checkRule(play, fightOf(play.seen) && 'End the fight first.', waive);
      if (refusal) return refusal;
      const rising = levelUp ? teamOf(play.truth).filter(({ level }) => level < TOP_LEVEL) : [];
      for (const { id } of rising) promote(play, id);
      return rest(play, beaten);
    },
  }),
] as const;

/** Returns a ranger to the team, and reveals them if they were hidden as an enemy. */
function redeem(play: Play, ranger: Ranger): void {
  setFlawCount(play.tx, ranger, 0);
  changeSide(play, ranger.id, 'party');
}

function promote(play: Play, actor: ActorId): undefined {
  const lines = gainLevel(play, actor);
  const { level } = sure(play.tx.get(Ranger, actor));
  const text = `${nameOf(play.truth, actor)} reaches level ${level}!`;
  narrateSheet(play, { type: 'ranger.levelled', text, actor, lines });
}

function rest(play: Play, beaten: boolean): undefined {
  const { tx } = play;
  clearTallies(tx, 'day', 'fight');
  if (beaten) for (const { id } of tx.all(Ranger)) healHp(tx, id, MOST_HP);
  for (const { id } of teamOf(play.truth)) changeForm(play, id, false);
  for (const { id } of tx.all(Reaction)) tx.remove(Reaction, id);
  endTimedConditions(play);
  const text = beaten
    ? 'The episode ends in victory. Wounds heal and abilities return.'
    : 'To be continued… Abilities return, but wounds remain.';
  play.post(EVERYONE, { type: 'episode.ended', text });
}
