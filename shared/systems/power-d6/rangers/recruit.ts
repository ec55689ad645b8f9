import { sure } from '../../../engine/kind.ts';
import { Actor, type ActorId, newActor } from '../../../table/actors/actor.ts';
import type { ColourName } from '../../../table/actors/colours.ts';
import { Health } from '../../../table/health/health.ts';
import { stageOf } from '../../../table/scenes/scene.ts';
import type { Play } from '../../../table/system.ts';
import { place } from '../../../table/tokens/placement.ts';
import { type PowerWeapon, Ranger, type ZordDesign } from './ranger.ts';

/** A player's choices for a new ranger. */
export interface Design {
  readonly name: string;
  readonly colour: ColourName;
  readonly portrait: string;
  readonly description: string;
  /** Skills at +1, and at −1. */
  readonly strong: readonly string[];
  readonly weak: readonly string[];
  readonly weapon: PowerWeapon;
  readonly zord: ZordDesign;
}

/** Rolls up a ranger and stands them at the scene's entrance. */
export function recruit(play: Play, design: Design, level: number): ActorId {
  const { tx, roll } = play;
  const { name, colour, portrait, strong, weak, weapon, zord } = design;
  const id: ActorId = play.newId();
  const hp = 20 + roll(6);
  const energy = 50 + roll(6);
  const skills = Object.fromEntries([...strong.map((s) => [s, 1]), ...weak.map((s) => [s, -1])]);
  tx.put(Actor, newActor(id, name, 'party'));
  tx.put(Health, { id, hp, max: hp, disclosed: true });
  tx.put(Ranger, {
    id,
    colour,
    portrait,
    level: 1,
    skills,
    weapon,
    zord,
    morphed: false,
    energy,
    dailyEnergy: energy,
  });
  for (let reached = 1; reached < level; reached++) gainLevel(play, id);
  const stage = stageOf(play.truth);
  place(play, [id], { scene: stage.id, near: stage.entrance });
  return id;
}

function gainLevel({ tx, roll }: Play, id: ActorId): void {
  const ranger = sure(tx.get(Ranger, id));
  const { hp, max } = sure(tx.get(Health, id));
  const level = ranger.level + 1;
  const gain = roll(6);
  const grown = Object.entries(ranger.skills).map(([skill, value]) => [
    skill,
    value > 0 && level % 2 === 0 ? value + 1 : value,
  ]);
  tx.update(Health, id, { hp: hp + gain, max: max + gain });
  tx.update(Ranger, id, {
    level,
    skills: Object.fromEntries(grown),
    energy: ranger.energy + 5,
    dailyEnergy: ranger.dailyEnergy + 5,
  });
}
