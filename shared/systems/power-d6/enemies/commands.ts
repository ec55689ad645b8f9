import { z } from 'zod';
import { isMistake, readFormula } from '../../../dice/formula/index.ts';
import { sure } from '../../../engine/kind.ts';
import { refuse } from '../../../engine/result.ts';
import { GM_ONLY } from '../../../engine/viewer.ts';
import { nearestOnMap } from '../../../grid/grid.ts';
import { ActorGimmick, type Gimmick, gimmicksOf } from '../../../table/combat/actions/gimmick.ts';
import { ActorAttacks } from '../../../table/combat/bestiary/attacks.ts';
import { Health } from '../../../table/combat/health/health.ts';
import { Hits } from '../../../table/combat/hits/hp-history.ts';
import { stuntFields } from '../../../table/combat/stunts/feature.ts';
import { mistakeIn } from '../../../table/combat/stunts/stunt.ts';
import { Actor, type ActorId, nameOf } from '../../../table/core/actors/actor.ts';
import { narrate } from '../../../table/core/actors/narrate.ts';
import { removeActor } from '../../../table/core/actors/removal.ts';
import { actorField, command, GM, sceneField } from '../../../table/core/table/command.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { addScene, MAPS } from '../../../table/map/scenes/maps.ts';
import { gridOf, Scene, type SceneId, stageOf } from '../../../table/map/scenes/scene.ts';
import { bringParty, place } from '../../../table/map/tokens/placement.ts';
import { reconcileKnownActors } from '../../../table/map/vision/known-actors.ts';
import { runningOrderOf } from '../../../table/story/running-order/running-order.ts';
import { checkMapScene } from '../../../table/story/running-order/steps.ts';
import { isZordScale } from '../zords/machine.ts';
import { Defeat, FATES } from './defeat.ts';
import { Enemy } from './enemy.ts';
import { GIANT_FEET, partyOf, statsFor } from './scaling.ts';
import { noteBeaten } from './xp-rewards.ts';

export const fateCommand = command({
  type: 'monster.fate',
  input: z.object({
    actor: actorField,
    fate: z.enum(FATES),
    /** Where a giant's battle happens. Null is the usual place, and the default is the episode's. */
    scene: sceneField.nullable().optional(),
  }),
  roles: GM,
  undo: 'a monster’s fate',
  run(play, { actor, fate, scene = runningOrderOf(play.seen)?.battleground ?? null }) {
    if (!play.seen.get(Defeat, actor))
      return refuse('Only a monster that has just reached 0 HP falls, flees or grows.', 'actor');
    const refusal = scene === null ? undefined : checkMapScene(play.seen, scene);
    if (refusal) return refusal;
    play.tx.remove(Defeat, actor);
    // One that flees is counted as it leaves the table.
    if (fate !== 'flees') noteBeaten(play.tx, actor);
    if (fate === 'grows') return void grow(play, actor, scene);
    const name = nameOf(play.truth, actor);
    if (fate === 'falls') {
      const text = `${name} topples in a shower of sparks.`;
      return void narrate(play, { type: 'monster.fell', text, actor });
    }
    narrate(play, { type: 'monster.fled', text: `${name} flees, vowing revenge.`, actor });
    return void removeActor(play, actor);
  },
});

/** How many cells from the party's entrance the giant rises. */
const STAND_OFF = 5;

/** A giant reaches as many 20-ft cells as the monster did 5-ft ones. Its gimmicks are as much stronger. */
const GROWTH = 4;

const lengthened = <Move extends { feet: number }>(move: Move) => ({
  ...move,
  feet: move.feet * GROWTH,
});

/**
 * Brings a monster's one or two dice near the six or eight of the bestiary's giants. A formula that
 * cannot go in brackets stays as it is.
 */
function strengthened(gimmick: Gimmick): Gimmick {
  const formula = readFormula(gimmick.dice);
  if (gimmick.effect === 'none' || isMistake(formula)) return gimmick;
  const dice = `(${formula.text})*${GROWTH}`;
  return stuntFields.dice.safeParse(dice).success && !mistakeIn({ ...gimmick, dice })
    ? { ...gimmick, dice }
    : gimmick;
}

function enlargeMoves({ tx, truth }: Play, id: ActorId): void {
  const [gimmick, ...moreGimmicks] = gimmicksOf(truth, id).map(lengthened).map(strengthened);
  if (gimmick) tx.put(ActorGimmick, { id, gimmick, moreGimmicks });
  const attacks = tx.get(ActorAttacks, id)?.attacks;
  if (attacks) tx.put(ActorAttacks, { id, attacks: attacks.map(lengthened) });
}

/** Here if there is room for zords, or else the city. */
function usualSite(play: Play): SceneId {
  if (isZordScale(play.truth)) return stageOf(play.truth).id;
  const city = play.tx.all(Scene).find(({ picture }) => picture === MAPS.city.picture);
  return city?.id ?? addScene(play, 'city');
}

/** Gives a smaller map the city's scale. */
function makeRoomForZords(play: Play): void {
  if (isZordScale(play.truth)) return;
  const { id, name, feetPerCell } = stageOf(play.truth);
  const feet = MAPS.city.feetPerCell;
  play.tx.update(Scene, id, { feetPerCell: feet });
  const text = `${name} now has ${feet} ft a cell, for the zords. It had ${feetPerCell}.`;
  play.post(GM_ONLY, { type: 'scene.rescaled', text });
}

/** Turns a monster into a giant, and starts a new battle with it at zord scale. */
function grow(play: Play, id: ActorId, site: SceneId | null): void {
  const { tx, truth } = play;
  const name = nameOf(truth, id);
  const { hp, dodge, defense, turns, ...rolls } = statsFor('giant', partyOf(truth));
  const { kit } = sure(tx.get(Enemy, id));
  tx.update(Enemy, id, {
    rank: 'giant',
    dodge,
    defense,
    turns,
    speed: GIANT_FEET,
    kit: { ...kit, ...rolls },
  });
  tx.update(Health, id, { hp, max: hp });
  // It is standing again by now, so the fight does not end as a victory.
  play.include({ type: 'fight.end' });
  bringParty(play, site ?? usualSite(play));
  makeRoomForZords(play);

  enlargeMoves(play, id);
  // The blows that felled the monster are past amending.
  tx.remove(Hits, id);
  tx.update(Actor, id, { name: `Giant ${name}`, number: null, squad: null });
  const { id: scene, entrance } = stageOf(truth);
  const cell = { x: entrance.x + STAND_OFF, y: entrance.y };
  place(play, [id], {
    scene,
    near: nearestOnMap(gridOf(truth, scene), { cell, size: 2 }),
    size: 2,
  });
  reconcileKnownActors(play);
  const text = `${name} grows taller than the towers!`;
  narrate(play, { type: 'monster.grew', moment: 'growth', text, actor: id });
  play.include({ type: 'fight.start' });
}
