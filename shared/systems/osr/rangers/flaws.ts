import { rollPool } from '../../../dice/pool.ts';
import type { EntryLine } from '../../../engine/entry.ts';
import {
  addCondition,
  conditionsOf,
  isNamed,
  keepConditions,
} from '../../../table/combat/conditions/condition.ts';
import { fightOf } from '../../../table/combat/fight/fight.ts';
import { Health, isDown } from '../../../table/combat/health/health.ts';
import { type ActorId, nameOf } from '../../../table/core/actors/actor.ts';
import { narrate, narrateSheet } from '../../../table/core/actors/narrate.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { addToTally, Tally, tallyOf } from '../../../table/core/tallies/tally.ts';
import { rulingsOf } from '../house-rules.ts';
import { type Attribute, type Flaw, Ranger, type Scores } from './ranger.ts';
import { attributeRoll } from './rolls.ts';

const TAINT_LIMIT = 10;
const FREE_MORPHS = 50;
const RAGE_ROUNDS = 5;
const RAGE_TESTED = 'rage-tested';
/** The round by which a rage would have ended, had a knock-out not cut it short. */
const RAGE_UNTIL = 'rage-until';

export const BERSERK = { name: 'Berserk', effect: 'Attacks anyone in sight, friend or foe' };

/** What each flaw counts, and the count at which it takes effect. */
export const COUNTERS: Readonly<Record<Flaw['type'], { label: string; limit?: number }>> = {
  'evil-taint': { label: 'Failures', limit: TAINT_LIMIT },
  'drain-fades': { label: 'Morphs', limit: FREE_MORPHS },
  'drain-feeds': { label: 'Morphs', limit: FREE_MORPHS },
  berserker: { label: 'Rages' },
  custom: { label: 'Count' },
};

export const hasFaded = ({ flaw }: Ranger): boolean =>
  flaw?.type === 'drain-fades' && flaw.count >= FREE_MORPHS;

/** Whether Evil Taint has reached its limit, so the GM may turn the ranger. */
export const isOvercome = ({ flaw }: Ranger): boolean =>
  flaw?.type === 'evil-taint' && flaw.count >= TAINT_LIMIT;

export function setFlawCount(tx: Play['tx'], { id, flaw }: Ranger, count: number): void {
  if (flaw) tx.update(Ranger, id, { flaw: { ...flaw, count } });
}

/** Rolls against a flaw, and counts a failure. */
function resist(play: Play, ranger: Ranger, flaw: Flaw, attribute: Attribute) {
  const { taintTarget, berserkTarget } = rulingsOf(play.truth);
  const target = flaw.type === 'berserker' ? berserkTarget : taintTarget;
  const { dice, total, working } = rollPool(attributeRoll(ranger, attribute), play.roll);
  const failed = total < target;
  if (failed) setFlawCount(play.tx, ranger, flaw.count + 1);
  const text = `${flaw.name}: ${working} against ${target}, ${failed ? 'failed' : 'resisted'}.`;
  return { failed, line: { dice, text } };
}

const weakened = (scores: Scores): Scores => ({ ...scores, CON: Math.max(0, scores.CON - 1) });

/** What a flaw does as its ranger morphs. */
export function flawOnMorph(play: Play, ranger: Ranger): EntryLine[] {
  const { id, flaw } = ranger;
  if (!flaw) return [];
  const count = flaw.count + 1;
  if (flaw.type === 'evil-taint') {
    const { failed, line } = resist(play, ranger, flaw, 'WIS');
    const verdict = count >= TAINT_LIMIT ? ' The evil takes hold: the GM decides.' : '';
    return failed ? [line, { text: `Failure ${count} of ${TAINT_LIMIT}.${verdict}` }] : [line];
  }
  if (flaw.type !== 'drain-fades' && flaw.type !== 'drain-feeds') return [];
  setFlawCount(play.tx, ranger, count);
  if (count <= FREE_MORPHS || flaw.type === 'drain-fades') {
    return [{ text: `Power Drain: morph ${count} of ${FREE_MORPHS}.` }];
  }
  play.tx.update(Ranger, id, {
    civilianScores: weakened(ranger.civilianScores),
    rangerScores: weakened(ranger.rangerScores),
  });
  return [{ text: `Power Drain: morph ${count} costs 1 CON in both forms.` }];
}

/** Tests each berserker once a fight, as it starts or as they arrive. A knock-out ends a rage. */
export function testBerserkers(play: Play): void {
  const { tx, truth } = play;
  for (const { id } of tx.changesTo(Health)) if (isDown(truth, id)) endRage(play, id);
  if (!fightOf(truth)) return;
  for (const ranger of tx.all(Ranger)) {
    const { id, flaw } = ranger;
    if (flaw?.type !== 'berserker' || isDown(truth, id) || tallyOf(truth, id, RAGE_TESTED))
      continue;
    addToTally(tx, id, RAGE_TESTED, 'fight');
    const { failed, line } = resist(play, ranger, flaw, 'INT');
    if (failed) addCondition(tx, id, { name: BERSERK.name, lasts: 'rounds', rounds: RAGE_ROUNDS });
    const outcome = failed ? `goes berserk for ${RAGE_ROUNDS} rounds!` : 'keeps a cool head.';
    const text = `${nameOf(truth, id)} ${outcome}`;
    // Anyone can see a rage, but only the sheet tells that one was resisted.
    const log = failed ? narrate : narrateSheet;
    log(play, { type: 'flaw.tested', text, actor: id, lines: [line] });
  }
}

export function endRage(play: Play, id: ActorId): void {
  const { tx, truth } = play;
  const rage = conditionsOf(truth, id).find((one) => isNamed(one, BERSERK.name));
  if (!rage) return;
  keepConditions(play, [id], (one) => !isNamed(one, BERSERK.name));
  tx.remove(Tally, `${id}/${RAGE_UNTIL}`);
  addToTally(tx, id, RAGE_UNTIL, 'fight', (fightOf(truth)?.round ?? 0) + rage.rounds);
}

/** Takes back `endRage`, for the rounds that the rage would have left. */
export function resumeRage({ tx, truth }: Play, id: ActorId): void {
  const rounds = tallyOf(truth, id, RAGE_UNTIL) - (fightOf(truth)?.round ?? 0);
  tx.remove(Tally, `${id}/${RAGE_UNTIL}`);
  if (rounds > 0) addCondition(tx, id, { name: BERSERK.name, lasts: 'rounds', rounds });
}
