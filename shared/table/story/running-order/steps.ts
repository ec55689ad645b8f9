import type { Views } from '../../../engine/kind.ts';
import type { Refusal } from '../../../engine/result.ts';
import { clamp } from '../../../geometry/box.ts';
import { nearestOnMap } from '../../../grid/grid.ts';
import { foeOf, MOST_IN_A_SQUAD } from '../../combat/bestiary/bestiary.ts';
import { CastMember, memberOf } from '../../combat/bestiary/member.ts';
import { fightOf } from '../../combat/fight/fight.ts';
import { wordsOf } from '../../combat/fight/turn-order.ts';
import { partyMembers } from '../../core/actors/actor.ts';
import type { Rulebook } from '../../core/table/system.ts';
import { tableOf } from '../../core/table/table.ts';
import { gridOf, NO_SUCH_SCENE, Scene, type SceneId, sceneLabel } from '../../map/scenes/scene.ts';
import { checkHasMap } from '../../map/scenes/story-scene.ts';
import { Handout } from '../handouts/handout.ts';
import type { EnemiesStep, OrderStep, StepPlan } from './running-order.ts';

export const MOST_PER_CHARACTER = 10;

/** How many come against a party of this size. Halves round up, and at least one comes. */
export const countAgainst = (
  { count, perCharacter }: Pick<EnemiesStep, 'count' | 'perCharacter'>,
  party: number,
): number => clamp(count + Math.ceil(perCharacter * party), 1, MOST_IN_A_SQUAD);

/** Friends from the cast count only if they have a character's sheet. */
const partySize = (views: Views): number =>
  partyMembers(views).filter(({ id }) => {
    const member = memberOf(views, id);
    return !member || member.sheet;
  }).length;

/** The command that brings the enemies on now. The map may have shrunk since they were placed. */
export function arrivalOf(views: Views, step: EnemiesStep) {
  const { foe, scene, hidden } = step;
  const at = nearestOnMap(gridOf(views, scene), { cell: step.at, size: 1 });
  const count = views.get(CastMember, foe)?.unique ? 1 : countAgainst(step, partySize(views));
  return { type: 'foe.place', foe, scene, at, count, hidden } as const;
}

/** The enemies of an episode who have yet to come on in a scene. */
export const waitingIn = (steps: readonly OrderStep[], scene: SceneId) =>
  steps.flatMap((step) =>
    step.type === 'enemies' && step.scene === scene && !step.done ? step : [],
  );

/**
 * The scene that the step at `place` goes to, and the enemies who come on there before the party's
 * next visit. If no step goes to a scene, its first step of enemies counts as one that does.
 * Undefined for any other step, and once the step is done and nobody is left waiting.
 */
export function visitAt(steps: readonly OrderStep[], place: number) {
  const step = steps[place];
  if (!step || step.type === 'page') return undefined;
  const { scene } = step;
  const placesOf = (type: StepPlan['type']) =>
    steps.flatMap((one, n) =>
      one.type !== 'page' && one.type === type && one.scene === scene ? n : [],
    );
  const arrivals = placesOf('scene');
  const openings = arrivals.length > 0 ? arrivals : placesOf('enemies').slice(0, 1);
  const nth = openings.indexOf(place);
  if (nth < 0) return undefined;
  const waiting = waitingIn(steps.slice(nth === 0 ? 0 : place, openings[nth + 1]), scene);
  return step.done && waiting.length === 0 ? undefined : { scene, waiting };
}

export const checkMapScene = (views: Views, scene: SceneId): Refusal | undefined =>
  views.get(Scene, scene) ? checkHasMap(views, scene) : NO_SUCH_SCENE;

export function sceneName(views: Views, id: SceneId): string | undefined {
  const scene = views.get(Scene, id);
  return scene && sceneLabel(views, scene);
}

/** "Quarry" or "6 × Soldier". Undefined if what the step names has been deleted. */
export function subjectOf(rules: Rulebook, views: Views, step: StepPlan): string | undefined {
  if (step.type === 'scene') return sceneName(views, step.scene);
  if (step.type === 'page') return views.get(Handout, step.page)?.title;
  const name = views.get(Scene, step.scene) && foeOf(rules, views, step.foe)?.name;
  if (!name) return undefined;
  const { count } = arrivalOf(views, step);
  return count > 1 ? `${count} × ${name}` : name;
}

/** What playing a step would do now: "Bring the party to Quarry". */
export function effectOf(rules: Rulebook, views: Views, step: StepPlan): string {
  const subject = subjectOf(rules, views, step);
  if (subject === undefined) return 'Skip what has been deleted';
  if (step.type === 'page')
    return step.show ? `Show “${subject}” to everyone` : `Read “${subject}” in private`;
  const isHere = step.scene === tableOf(views).stage;
  const words = wordsOf(rules);
  if (step.type === 'scene') {
    if (isHere) return `Stay in ${subject}`;
    return fightOf(views) ? `${words.end}, and go to ${subject}` : `Bring the party to ${subject}`;
  }
  const where = isHere ? '' : ` in ${sceneName(views, step.scene)}`;
  const then = startsFight(views, step) ? `, and ${words.start.toLowerCase()}` : '';
  return `${step.hidden ? 'Hide' : 'Bring on'} ${subject}${where}${then}`;
}

/** Nobody fights enemies who are hidden or elsewhere. */
export const startsFight = (views: Views, { fight, hidden, scene }: EnemiesStep): boolean =>
  fight && !hidden && scene === tableOf(views).stage && !fightOf(views);
