import { sure, type Views } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { Actor, type ActorId, newActor, type SquadId } from '../../core/actors/actor.ts';
import { checkCanJoin } from '../../core/characters/joining.ts';
import { Dossier } from '../../core/dossiers/dossier.ts';
import { UploadedPortrait } from '../../core/portraits/portrait.ts';
import type { Play } from '../../core/table/system.ts';
import { tableOf } from '../../core/table/table.ts';
import { isStage } from '../../map/scenes/scene.ts';
import { place, type Spot } from '../../map/tokens/placement.ts';
import { MOST_TOKENS, TOO_MANY_TOKENS, Token } from '../../map/tokens/token.ts';
import { ActorGimmick } from '../actions/gimmick.ts';
import { editableStatsOf, settingOf } from '../editing/editable-stat.ts';
import { Health } from '../health/health.ts';
import { ActorAttacks } from './attacks.ts';
import { asMember, baseOf, type Foe } from './bestiary.ts';
import { CastMember, publicName } from './member.ts';

type Arrival = Omit<Spot, 'size'>;

/** Why an entry cannot be put on a spot, if it cannot. */
export function checkDeploy(play: Play, foe: Foe, { scene, hidden }: Arrival): Refusal | undefined {
  const { name, side, actor } = asMember(foe);
  if (side === 'party' && (hidden || !isStage(play.tx, scene))) {
    return refuse(
      `${name} is a friend, who stays with the team and in their sight. Make them a bystander first.`,
    );
  }
  if (actor) return play.tx.get(Token, actor) ? undefined : refuse(`${name} is in a vehicle.`);
  if (play.tx.all(Token).length + foe.count > MOST_TOKENS) return TOO_MANY_TOKENS;
  return side === 'party' ? checkCanJoin(play) : undefined;
}

/** Brings `foe.count` of an entry onto a map. A unique one comes alone, from wherever they were. */
export function deploy(play: Play, foe: Foe, spot: Arrival): ActorId[] {
  const { actor } = asMember(foe);
  const ids = actor ? [actor] : createActors(play, foe);
  const size = (actor && play.tx.get(Token, actor)?.size) || foe.size;
  place(play, ids, { ...spot, size });
  return ids;
}

function createActors(play: Play, foe: Foe): ActorId[] {
  const { tx } = play;
  const member = asMember(foe);
  const squad: SquadId | null = foe.squad ? play.newId() : null;
  const ids = Array.from({ length: member.unique ? 1 : foe.count }, (): ActorId => play.newId());
  const name = foe.name === member.name ? publicName(member) : foe.name;
  for (const id of ids) tx.put(Actor, newActor(id, name, member.side, squad));
  equip(play, foe, ids);
  return ids;
}

/** Gives new actors an entry's numbers, actions and picture. */
export function equip(play: Play, foe: Foe, ids: readonly ActorId[]): void {
  const { tx } = play;
  const member = asMember(foe);
  writeSheets(play, foe, ids);
  for (const id of ids) {
    writeActions(play, member, id);
    if (member.image) tx.put(UploadedPortrait, { id, image: member.image });
    if (member.sheet) tx.put(Dossier, { id, ...member.dossier, notes: '' });
    if (member.unique) tx.update(CastMember, member.id, { actor: id });
    // Someone who left at 0 HP comes back standing.
    setWounds(play, id, member.wounds, 1);
  }
}

/** Writes the game's own records for actors made from an entry. */
export function writeSheets(play: Play, foe: Foe, actors: readonly ActorId[]): void {
  const { tx, truth, rules } = play;
  const member = asMember(foe);
  const { sheet, settings, side } = member;
  if (!sheet) rules.spawn(play, { ...foe, id: baseOf(rules.foes(truth), member).id }, actors);
  for (const id of actors) {
    if (sheet) rules.sheets.restore(play, id, sheet);
    for (const stat of settings.length > 0 ? editableStatsOf(rules, truth, id) : []) {
      const value = settingOf(settings, stat.id);
      if (value !== undefined) stat.set(tx, value);
    }
    if (tx.get(Health, id)) tx.update(Health, id, { disclosed: side === 'party' });
  }
}

/** Gives an actor a member's attacks and gimmicks. */
export function writeActions({ tx }: Play, member: CastMember, id: ActorId): void {
  const { attacks, gimmick, moreGimmicks } = member;
  const owner = tx.get(Actor, id)?.squad ?? id;
  if (gimmick) tx.put(ActorGimmick, { id: owner, gimmick, moreGimmicks });
  else tx.remove(ActorGimmick, owner);
  if (attacks.length > 0) tx.put(ActorAttacks, { id, attacks });
  else tx.remove(ActorAttacks, id);
}

/** An actor's description and inventory, as a member keeps them. */
export function dossierOf(views: Views, actor: ActorId): CastMember['dossier'] {
  const { description = '', inventory = [] } = views.get(Dossier, actor) ?? {};
  return { description, inventory };
}

export function setWounds({ tx }: Play, actor: ActorId, wounds: number, leastHp: number): void {
  const health = tx.get(Health, actor);
  if (health) tx.update(Health, actor, { hp: Math.max(leastHp, health.max - wounds) });
}

type Coordinates = readonly (readonly [x: number, y: number])[];

/** Puts the actors of a prepared scene in the given cells. */
export function stand({ tx }: Play, actors: readonly ActorId[], cells: Coordinates): void {
  for (const [n, [x, y]] of cells.entries()) tx.update(Token, sure(actors[n]), { cell: { x, y } });
}

/** Places one of the game's foes in each of the given cells. */
export function placeFoes(play: Play, id: string, cells: Coordinates, hidden = false): void {
  const foe = sure(play.rules.foes(play.truth).find((listed) => listed.id === id));
  const spot = { scene: tableOf(play.truth).stage, near: { x: 0, y: 0 }, hidden };
  stand(play, deploy(play, { ...foe, count: cells.length }, spot), cells);
}
