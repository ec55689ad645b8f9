import { deepEqual } from 'fast-equals';
import { Context } from '../../../engine/context.ts';
import { sure } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { Actor, type ActorId, newActor } from '../../core/actors/actor.ts';
import { UploadedPortrait } from '../../core/portraits/portrait.ts';
import type { Play } from '../../core/table/system.ts';
import { freeName, LONGEST_NAME } from '../../core/table/wording.ts';
import { Token } from '../../map/tokens/token.ts';
import { listGimmicks } from '../actions/gimmick.ts';
import { checkSettings, settingOf } from '../editing/editable-stat.ts';
import { rename } from '../editing/feature.ts';
import { Health, isDown, woundsOf } from '../health/health.ts';
import { checkStunt } from '../stunts/stunt.ts';
import { baseOf, bestiaryOf, foeFrom } from './bestiary.ts';
import { setWounds, writeActions, writeSheets } from './deploy.ts';
import { CastMember, MOST_IN_THE_CAST, publicName } from './member.ts';

/** Checks a new or changed member and stores it. A unique member's actor changes with them. */
export function saveMember(play: Play, wanted: CastMember): Refusal | undefined {
  const { tx, truth } = play;
  const member = wanted.unique ? wanted : { ...wanted, actor: null, wounds: 0 };
  const refusal = checkMember(play, member);
  if (refusal) return refusal;
  const old = truth.get(CastMember, member.id);
  if (!member.sheet) tx.put(CastMember, member);
  else {
    const sheet = readSheet(play, member.sheet);
    if (!sheet.ok) return sheet;
    tx.put(CastMember, { ...member, sheet: sheet.value });
  }
  return old && member.actor ? updateActor(play, member.actor, old, member) : undefined;
}

function checkMember(play: Play, member: CastMember): Refusal | undefined {
  const { rules, truth } = play;
  const { id, name, base, settings, sheet } = member;
  const [foes, bestiary] = [rules.foes(truth), bestiaryOf(rules, truth)];
  const isNew = bestiary.every((one) => one.id !== id);
  if (bestiary.some((one) => one.name === name && one.id !== id))
    return refuse(`The list has a ${name} already. Pick another name.`, 'name');
  if (isNew && truth.all(CastMember).length >= MOST_IN_THE_CAST)
    return refuse(`You can save ${MOST_IN_THE_CAST} of your own. Delete one first.`);
  if (base !== null && foes.every((one) => one.id !== base))
    return refuse(`${rules.name} has nobody called “${base}” to base them on.`, 'base');
  if (base !== id && foes.some((one) => one.id === id))
    return refuse('One of the game’s own keeps its base. Save it as new instead.', 'base');
  if (sheet && (!member.unique || settings.length > 0 || member.attacks.length > 0))
    return refuse(`${name} is one person, whose numbers and attacks come from their sheet.`);
  return checkDesign(play, member);
}

/** Whether a member's gimmicks and numbers fit the game. */
export function checkDesign({ rules, truth }: Play, member: CastMember): Refusal | undefined {
  for (const [n, gimmick] of listGimmicks(member).entries()) {
    const unfit = checkStunt(rules, gimmick, `gimmicks.${n}.dice`);
    if (unfit) return unfit;
  }
  return checkSettings(baseOf(rules.foes(truth), member).numbers, member.settings);
}

/** A copy of the table to try something on. Nothing written or logged there is kept. */
export const scratchOf = (play: Play): Play =>
  new Context(play.game, { records: play.tx, steps: [] }, play.viewer, {
    roll: play.roll,
    id: () => play.newId(),
    now: () => play.now,
  });

/** Checks that the game can make an actor from a sheet, so that placing one cannot fail. */
export function readSheet(play: Play, written: object): { ok: true; value: object } | Refusal {
  const { sheets } = play.rules;
  const { data: value } = sheets.schema.safeParse(written);
  if (typeof value !== 'object' || !value)
    return refuse(`That is not a sheet for ${play.rules.name}.`, 'sheet');
  const scratch = scratchOf(play);
  const actor = newActor(scratch.newId(), '', 'foes');
  scratch.tx.put(Actor, actor);
  return sheets.restore(scratch, actor.id, value) ?? { ok: true, value };
}

/** Applies only what the GM changed, so that what play has done to the actor stays. */
function updateActor(
  play: Play,
  id: ActorId,
  old: CastMember,
  member: CastMember,
): Refusal | undefined {
  const { tx, truth, rules } = play;
  const changed = (...fields: (keyof CastMember)[]) =>
    fields.some((field) => !deepEqual(old[field], member[field]));
  const foe = foeFrom(rules, rules.foes(truth), member);
  if (changed('name')) rename(play, sure(tx.get(Actor, id)), publicName(member));
  if (changed('attacks', 'gimmick', 'moreGimmicks')) writeActions(play, member, id);
  if (changed('image')) {
    if (member.image) tx.put(UploadedPortrait, { id, image: member.image });
    else tx.remove(UploadedPortrait, id);
  }
  if (!member.sheet && changed('base', 'art', 'settings')) {
    const [wounds, down, health] = [woundsOf(truth, id), isDown(truth, id), tx.get(Health, id)];
    writeSheets(play, foe, [id]);
    // Some games roll HP, and a new face is no reason to roll again.
    const keepsHp =
      !changed('base') &&
      settingOf(old.settings, 'max-hp') === settingOf(member.settings, 'max-hp');
    if (health && keepsHp) tx.put(Health, health);
    else setWounds(play, id, down ? Infinity : wounds, down ? 0 : 1);
  }
  const isResized = changed('base', 'size') && tx.get(Token, id);
  return (
    (isResized ? play.include({ type: 'token.adjust', token: id, size: foe.size }) : undefined) ??
    (changed('side')
      ? play.include({ type: 'actor.side', actor: id, side: member.side })
      : undefined)
  );
}

/** A name that nobody on the list has. If it is not the one wanted, players still get that one. */
export function freeCastName(
  { rules, truth }: Play,
  wanted: string,
): Pick<CastMember, 'name' | 'knownAs'> {
  const taken = new Set(bestiaryOf(rules, truth).map(({ name }) => name));
  const stem = Array.from(wanted)
    .slice(0, LONGEST_NAME - 4)
    .join('');
  const name = freeName(wanted, (one) => taken.has(one), stem);
  return { name, knownAs: name === wanted ? null : wanted };
}

/** A new member like this one, unhurt and on no map. */
export const copyOf = (play: Play, member: CastMember): CastMember => ({
  ...member,
  id: play.newId(),
  actor: null,
  wounds: 0,
});
