import type { Sent } from '../../../engine/game.ts';
import { asId } from '../../../engine/id.ts';
import { isRefusal, type Refusal, refuse } from '../../../engine/result.ts';
import { GM_ONLY } from '../../../engine/viewer.ts';
import { Actor } from '../../core/actors/actor.ts';
import { Dossier } from '../../core/dossiers/dossier.ts';
import { LONGEST_NOTES } from '../../core/dossiers/feature.ts';
import { UploadedPortrait } from '../../core/portraits/portrait.ts';
import type { Play } from '../../core/table/system.ts';
import { Token } from '../../map/tokens/token.ts';
import { gimmicksOf, storeGimmicks } from '../actions/gimmick.ts';
import { editableStatsOf } from '../editing/editable-stat.ts';
import { ActorAttacks } from './attacks.ts';
import { asMember, baseOf, bestiaryOf } from './bestiary.ts';
import { dossierOf } from './deploy.ts';
import { type CastMember, newMember } from './member.ts';
import { freeCastName, saveMember, scratchOf } from './saving.ts';

/** A unique member who looks and fights as an actor does now. */
export function memberFrom(play: Play, { id: actor, name, side }: Actor): CastMember {
  const { truth, rules } = play;
  const { art } = rules.figure(truth, actor);
  const sheet = rules.sheet(truth, actor) ?? null;
  const dossier = truth.get(Dossier, actor);
  const written = sheet
    ? [dossier?.notes]
    : [dossier?.description, dossier?.inventory.join(', '), dossier?.notes];
  const person: CastMember = {
    ...newMember(play.newId(), name),
    ...storeGimmicks(gimmicksOf(truth, actor)),
    side,
    notes: written.filter(Boolean).join('\n').slice(0, LONGEST_NOTES),
    art,
    image: truth.get(UploadedPortrait, actor)?.image ?? null,
    size: truth.get(Token, actor)?.size ?? null,
    attacks: truth.get(ActorAttacks, actor)?.attacks ?? [],
    sheet,
    unique: true,
  };
  if (sheet) return { ...person, dossier: dossierOf(truth, actor) };

  // An actor does not record what it was placed from, but its built-in art tells.
  const origin = bestiaryOf(rules, truth).find((foe) => foe.art === art);
  const base = origin ? asMember(origin).base : null;
  const stats = editableStatsOf(rules, truth, actor);
  const settings = baseOf(rules.foes(truth), { base }).numbers.flatMap(({ id, value: usual }) => {
    const { value = usual } = stats.find((stat) => stat.id === id) ?? {};
    return value === usual ? [] : [{ dial: id, value }];
  });
  return { ...person, base, settings };
}

/**
 * Runs a command of the game's character builder where players cannot see. The character that it
 * makes joins the cast as an enemy. An earlier step, such as a roll, keeps its draft.
 */
export function buildInSecret(play: Play, sent: Sent): Refusal | undefined {
  const { tx, rules } = play;
  const unfit = refuse(`That is no step in making ${rules.character.a}.`, 'command.type');
  const types = ['character.import', ...rules.commands.map(({ type }) => type)];
  if (!types.includes(sent.type)) return unfit;
  const scratch = scratchOf(play);
  const outcome = scratch.run(sent);
  if (isRefusal(outcome)) return outcome;

  const isDraft = ({ kind, id }: { kind: string; id: string }) =>
    rules.kinds.some(({ name }) => name === kind) && !scratch.tx.get(Actor, asId(id));
  const built = scratch.tx.changesTo(Actor).find(({ before }) => !before)?.after;
  if (!built) {
    if (!scratch.tx.writes().every(isDraft)) return unfit;
    tx.absorb(scratch.tx);
    for (const { entry } of scratch.posts) play.post(GM_ONLY, entry);
    return undefined;
  }
  const member = memberFrom(scratch, built);
  if (!member.sheet) return unfit;
  for (const kind of rules.kinds)
    for (const { id, after } of scratch.tx.changesTo(kind)) if (!after) tx.remove(kind, id);
  return saveMember(play, { ...member, ...freeCastName(play, member.name), side: 'foes' });
}
