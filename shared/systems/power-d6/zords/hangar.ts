import { sum } from '../../../dice/die.ts';
import { sure, type Views } from '../../../engine/kind.ts';
import { Actor, type ActorId, newActor } from '../../../table/actors/actor.ts';
import { dismiss } from '../../../table/actors/dismiss.ts';
import { Health } from '../../../table/health/health.ts';
import type { Play } from '../../../table/system.ts';
import { addToTally, Tally, tallyOf } from '../../../table/tallies/tally.ts';
import { MOVED } from '../../../table/tokens/movement.ts';
import { place } from '../../../table/tokens/placement.ts';
import { Token } from '../../../table/tokens/token.ts';
import { Ranger } from '../rangers/ranger.ts';
import { teamOf } from '../rangers/team.ts';
import { isMegazord, Machine, ZORD_HP_FACTOR } from './machine.ts';

/** A pilot's tallies for the day: the HP that their zord had lost when it left, and its defeat. */
const DAMAGE = 'zord-damage';
export const WRECKED = 'zord-wrecked';

/** One ranger's zord, on its own or as a part of the Megazord. */
export interface Zord {
  readonly pilot: ActorId;
  readonly hp: number;
  readonly max: number;
}

function fullHpOf(views: Views, pilot: ActorId): number {
  const max = views.get(Health, pilot)?.points?.max ?? 0;
  return ZORD_HP_FACTOR * (views.get(Ranger, pilot)?.morphed ? max : 2 * max);
}

/** Takes a zord out of the hangar, in the state that it went in. */
export function fetchZord({ tx, truth }: Play, pilot: ActorId): Zord {
  const max = fullHpOf(truth, pilot);
  const hp = Math.max(1, max - tallyOf(truth, pilot, DAMAGE));
  tx.remove(Tally, `${pilot}/${DAMAGE}`);
  return { pilot, hp, max };
}

export function stowZord({ tx }: Play, { pilot, hp, max }: Zord): void {
  if (hp < max) addToTally(tx, pilot, DAMAGE, 'day', max - hp);
}

/** Where a machine appears, and how far it counts as having moved already. */
export interface Berth {
  readonly token: Token;
  readonly moved: number;
}

export const berthOf = ({ tx, truth }: Play, id: ActorId): Berth => ({
  token: sure(tx.get(Token, id)),
  moved: tallyOf(truth, id, MOVED),
});

/** Puts these zords on the map as one machine, with their pilots aboard. */
export function launch(play: Play, zords: readonly Zord[], { token, moved }: Berth): Machine {
  const { tx, truth } = play;
  const id: ActorId = play.newId();
  const machine = { id, pilots: zords.map(({ pilot }) => pilot), ready: false };
  const combined = isMegazord(machine);
  const name = combined
    ? teamOf(truth).megazord
    : sure(tx.get(Ranger, sure(machine.pilots[0]))).zord.name;
  const [hp, max] = [sum(zords.map((zord) => zord.hp)), sum(zords.map((zord) => zord.max))];
  tx.put(Actor, newActor(id, name, 'party'));
  tx.put(Machine, machine);
  tx.put(Health, { id, hp, max, disclosed: true });
  for (const pilot of machine.pilots) {
    tx.remove(Token, pilot);
    tx.update(Actor, pilot, { aboard: id });
  }
  place(play, [id], { scene: token.scene, near: token.cell, size: combined ? 2 : 1 });
  if (moved > 0) addToTally(tx, id, MOVED, combined ? 'round' : 'turn', moved);
  return machine;
}

/** Takes a machine off the map, stands its pilots there, and shares out its HP in proportion. */
export function dismantle(play: Play, { id, pilots }: Machine): Zord[] {
  const health = sure(play.tx.get(Health, id));
  const crew = pilots.filter((pilot) => play.tx.get(Ranger, pilot));
  const sizes = crew.map((pilot) => fullHpOf(play.truth, pilot));
  // Rounding the running total, and not each share, keeps the sum exact.
  const hpOfFirst = (count: number) =>
    Math.round((sum(sizes.slice(0, count)) * health.hp) / health.max);
  dismiss(play, id);
  return crew.map((pilot, n) => ({
    pilot,
    hp: Math.max(1, hpOfFirst(n + 1) - hpOfFirst(n)),
    max: sure(sizes[n]),
  }));
}
