import { z } from 'zod';
import { type Pool, rollPool } from '../../../dice/pool.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { EVERYONE } from '../../../engine/viewer.ts';
import { Actor, type ActorId, nameOf } from '../../../table/actors/actor.ts';
import { narrate } from '../../../table/actors/narrate.ts';
import { actorField, command, GM, SEATED, waiveField } from '../../../table/command.ts';
import { fightOf } from '../../../table/fight/fight.ts';
import { changeHp, MOST_HP } from '../../../table/health/health.ts';
import { checkControl, checkRule } from '../../../table/permission.ts';
import type { Play } from '../../../table/system.ts';
import { clearTallies } from '../../../table/tallies/tally.ts';
import { rulingsOf } from '../house-rules.ts';
import { isOvercome, setFlawCount } from './flaws.ts';
import { gainLevel, TOP_LEVEL } from './levels.ts';
import { ATTRIBUTES, Ranger } from './ranger.ts';
import { abilityRoll, attributeRoll } from './rolls.ts';

/** Runs a step on a ranger whom the sender may act for. */
function withRanger(play: Play, id: ActorId, step: (ranger: Ranger) => Refusal | undefined) {
  const ranger = play.seen.get(Ranger, id);
  return checkControl(play, id) ?? (ranger ? step(ranger) : refuse('Only a ranger can do that.'));
}

function check(play: Play, actor: ActorId, what: string, pool: Pool, target?: number): undefined {
  const { dice, total, working } = rollPool(pool, play.roll);
  const verdict =
    target === undefined ? '' : `, ${total >= target ? 'meeting' : 'short of'} ${target}`;
  narrate(play, {
    type: 'check.rolled',
    text: `${nameOf(play.seen, actor)} rolls ${total} for ${what}${verdict}.`,
    actor,
    roll: { total },
    passed: target === undefined ? undefined : total >= target,
    lines: [{ dice, text: working }],
  });
}

export const sheetCommands = [
  command({
    type: 'attribute.roll',
    input: z.object({ actor: actorField, attribute: z.enum(ATTRIBUTES) }),
    roles: SEATED,
    undo: false,
    run: (play, { actor, attribute }) =>
      withRanger(play, actor, (ranger) =>
        check(play, actor, attribute, attributeRoll(ranger, attribute)),
      ),
  }),

  command({
    type: 'ability.roll',
    input: z.object({ actor: actorField, ability: z.int().min(0).max(1) }),
    roles: SEATED,
    undo: false,
    run: (play, { actor, ability: nth }) =>
      withRanger(play, actor, (ranger) => {
        const ability = ranger.abilities[nth];
        if (!ability) return refuse('Only a Special Ranger has a second ability.');
        const { abilityTarget } = rulingsOf(play.seen);
        return check(play, actor, ability.name, abilityRoll(ranger, ability), abilityTarget);
      }),
  }),

  command({
    type: 'ranger.promote',
    input: z.object({ actor: actorField }),
    roles: GM,
    undo: 'a level-up',
    run: (play, { actor }) =>
      withRanger(play, actor, ({ level }) => {
        if (level >= TOP_LEVEL) return refuse(`Nobody goes past level ${TOP_LEVEL}.`);
        const text = `${nameOf(play.seen, actor)} reaches level ${level + 1}!`;
        return void narrate(play, {
          type: 'ranger.levelled',
          text,
          actor,
          lines: gainLevel(play, actor),
        });
      }),
  }),

  command({
    type: 'flaw.judge',
    input: z.object({ actor: actorField, turned: z.boolean() }),
    roles: GM,
    undo: 'a verdict on Evil Taint',
    run: (play, { actor, turned }) =>
      withRanger(play, actor, (ranger) => {
        if (turned ? !isOvercome(ranger) : ranger.flaw?.type !== 'evil-taint') {
          return refuse('No evil has a hold on that ranger.');
        }
        const fate = turned ? 'falls to evil, and turns on the team!' : 'throws off the evil.';
        narrate(play, { type: 'flaw.judged', text: `${nameOf(play.seen, actor)} ${fate}`, actor });
        if (!turned) setFlawCount(play.tx, ranger, 0);
        return void play.tx.update(Actor, actor, { side: turned ? 'foes' : 'party' });
      }),
  }),

  command({
    type: 'episode.end',
    input: z.object({ beaten: z.boolean(), waive: waiveField }),
    roles: GM,
    undo: 'the end of an episode',
    run: (play, { beaten, waive }) =>
      checkRule(play, fightOf(play.seen) && 'End the fight first.', waive) ?? rest(play, beaten),
  }),
] as const;

function rest(play: Play, beaten: boolean): undefined {
  const { tx } = play;
  clearTallies(tx, 'day', 'fight');
  if (beaten) for (const { id } of tx.all(Ranger)) changeHp(tx, id, MOST_HP);
  const text = beaten
    ? 'The episode ends in victory. Wounds heal and abilities return.'
    : 'To be continued… Abilities return, but wounds remain.';
  play.post(EVERYONE, { type: 'episode.ended', text });
}
