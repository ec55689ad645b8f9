import { sum } from '../../../dice/die.ts';
import { sure, type Views } from '../../../engine/kind.ts';
import type { Transaction } from '../../../engine/transaction.ts';
import {
  type Conditions,
  conditionsOf,
  isNamed,
  MOST_CONDITIONS,
  setConditions,
} from '../../../table/combat/conditions/condition.ts';
import { Health } from '../../../table/combat/health/health.ts';
import { MOVED } from '../../../table/combat/movement/movement.ts';
import { Actor, type ActorId, newActor } from '../../../table/core/actors/actor.ts';
import { removeActor } from '../../../table/core/actors/removal.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { addToTally, type Span, Tally, tallyOf } from '../../../table/core/tallies/tally.ts';
import { place } from '../../../table/map/tokens/placement.ts';
import { Token } from '../../../table/map/tokens/token.ts';
import { Ranger } from '../rangers/ranger.ts';
import { megazordName } from '../rangers/vote.ts';
import { crewOf, isMegazord, Machine, ZORD_HP_FACTOR } from './machine.ts';

/** A pilot's tallies for the day: the damage to their stowed zord, and whether it is wrecked. */
const DAMAGE = 'zord-damage';
export const WRECKED = 'zord-wrecked';
/** A pilot's tally for the round: how far the Megazord that they left had moved. */
const MEGAZORD_MOVED = 'megazord-moved';

/** One ranger's zord, on its own or as a part of the Megazord. */
export interface Zord {
  readonly pilot: ActorId;
  readonly hp: number;
  readonly max: number;
  readonly conditions: Conditions['list'];
  /** How far it has moved this turn, in cells. */
  readonly moved: number;
}

export function fullHpOf(views: Views, pilot: ActorId): number {
  const max = views.get(Health, pilot)?.points?.max ?? 0;
  return ZORD_HP_FACTOR * (views.get(Ranger, pilot)?.morphed ? max : 2 * max);
}

/** Takes a zord out of the hangar, with its damage and its pilot's conditions. */
export function fetchZord({ tx, truth }: Play, pilot: ActorId): Zord {
  const max = fullHpOf(truth, pilot);
  const hp = Math.max(1, max - tallyOf(truth, pilot, DAMAGE));
  tx.remove(Tally, `${pilot}/${DAMAGE}`);
  const conditions = conditionsOf(truth, pilot);
  setConditions(tx, pilot, []);
  return { pilot, hp, max, conditions, moved: tallyOf(truth, pilot, MOVED) };
}

/** The pilot steps out with the zord's conditions and movement, so leaving it renews nothing. */
export function stowZord({ tx, truth }: Play, { pilot, hp, max, conditions, moved }: Zord): void {
  if (hp < max) addToTally(tx, pilot, DAMAGE, 'day', max - hp);
  setConditions(tx, pilot, merged([conditionsOf(truth, pilot), conditions]));
  raiseTally(tx, pilot, MOVED, 'turn', moved);
}

/** Keeps the first condition of each name. */
const merged = (lists: readonly Conditions['list'][]): Conditions['list'] =>
  lists
    .flat()
    .filter((one, n, all) => all.findIndex((other) => isNamed(other, one.name)) === n)
    .slice(0, MOST_CONDITIONS);

function raiseTally(tx: Transaction, id: ActorId, what: string, span: Span, least: number): void {
  const short = least - (tx.get(Tally, `${id}/${what}`)?.amount ?? 0);
  if (short > 0) addToTally(tx, id, what, span, short);
}

const nameFor = (views: Views, machine: Machine): string =>
  isMegazord(machine) ? megazordName(views) : sure(crewOf(views, machine)[0]).zord.name;

/** Makes a change, and renames each machine on the map that it gives another name. */
export function renamingMachines({ tx, truth }: Play, change: () => void): undefined {
  const before = tx.all(Machine).map((machine) => ({ machine, old: nameFor(truth, machine) }));
  change();
  for (const { machine, old } of before) {
    const name = nameFor(truth, machine);
    if (name !== old) tx.update(Actor, machine.id, { name });
  }
}

/** Puts these zords on the map as one machine, near `token`, with their pilots aboard. */
export function launch(
  play: Play,
  zords: readonly Zord[],
  token: Token,
  id: ActorId = play.newId(),
): Machine {
  const { tx, truth } = play;
  const machine = { id, pilots: zords.map(({ pilot }) => pilot), ready: false };
  const combined = isMegazord(machine);
  const [hp, max] = [sum(zords.map((zord) => zord.hp)), sum(zords.map((zord) => zord.max))];
  tx.put(Actor, newActor(id, nameFor(truth, machine), 'party'));
  tx.put(Machine, machine);
  tx.put(Health, { id, hp, max, disclosed: true });
  for (const pilot of machine.pilots) {
    tx.remove(Token, pilot);
    tx.update(Actor, pilot, { aboard: id });
  }
  place(play, [id], { scene: token.scene, near: token.cell, size: combined ? 2 : 1 });
  setConditions(tx, id, merged(zords.map(({ conditions }) => conditions)));
  for (const { pilot, moved } of zords) {
    if (combined)
      raiseTally(tx, id, MOVED, 'round', Math.max(moved, tallyOf(truth, pilot, MEGAZORD_MOVED)));
    else raiseTally(tx, id, MOVED, 'turn', moved);
  }
  return machine;
}

/**
 * Takes a machine off the map, stands its pilots there, and shares out its HP in proportion.
 * Each zord keeps the machine's conditions.
 */
export function dismantle(play: Play, { id, pilots }: Machine): Zord[] {
  const health = sure(play.tx.get(Health, id));
  const crew = pilots.filter((pilot) => play.tx.get(Ranger, pilot));
  const sizes = crew.map((pilot) => fullHpOf(play.truth, pilot));
  // Rounding the running total, and not each share, keeps the sum exact.
  const hpOfFirst = (count: number) =>
    Math.round((sum(sizes.slice(0, count)) * health.hp) / health.max);
  const conditions = conditionsOf(play.truth, id);
  const moved = tallyOf(play.truth, id, MOVED);
  if (isMegazord({ pilots }))
    for (const pilot of crew) raiseTally(play.tx, pilot, MEGAZORD_MOVED, 'round', moved);
  removeActor(play, id);
  return crew.map((pilot, n) => ({
    pilot,
    hp: Math.max(1, hpOfFirst(n + 1) - hpOfFirst(n)),
    max: sure(sizes[n]),
    conditions,
    moved,
  }));
}
