import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { Transaction } from '../../../engine/transaction.ts';
import { EVERYONE, GM_ONLY } from '../../../engine/viewer.ts';
import { isOnMap } from '../../../grid/grid.ts';
import { foeOf, MOST_IN_A_SQUAD, NO_SUCH_FOE } from '../../combat/bestiary/bestiary.ts';
import { fightOf } from '../../combat/fight/fight.ts';
import {
  cellField,
  command,
  GM,
  idField,
  lineField,
  sceneField,
} from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { gridOf, isStage, NO_SUCH_SCENE, Scene, type SceneId } from '../../map/scenes/scene.ts';
import { NOTES_ARE_PRIVATE } from '../handouts/feature.ts';
import { Handout, NOTES_PAGE } from '../handouts/handout.ts';
import {
  LONGEST_ORDER_NAME,
  MOST_ORDER_STEPS,
  MOST_ORDERS,
  nextStepOf,
  type OrderId,
  type OrderStep,
  type OrderStepId,
  RunningOrder,
  type StepPlan,
  usedBy,
  withStepAt,
} from './running-order.ts';
import { arrivalOf, checkMapScene, MOST_PER_CHARACTER, startsFight, subjectOf } from './steps.ts';

const orderField = idField<'running-order'>();
const stepField = idField<'order-step'>();
const nameField = lineField(LONGEST_ORDER_NAME);

const planField = z.discriminatedUnion('type', [
  z.object({ type: z.literal('scene'), scene: sceneField }),
  z.object({
    type: z.literal('page'),
    page: idField<'handout'>(),
    show: z.boolean().default(false),
  }),
  z.object({
    type: z.literal('enemies'),
    foe: z.string().max(64),
    scene: sceneField,
    at: cellField,
    count: z.int().min(0).max(MOST_IN_A_SQUAD).default(1),
    perCharacter: z.number().min(0).max(MOST_PER_CHARACTER).multipleOf(0.5).default(0),
    hidden: z.boolean().default(false),
    fight: z.boolean().default(false),
  }),
]);

/** A running order from a file. */
export const storedOrder = z.object({
  id: orderField,
  name: nameField,
  steps: z
    .array(planField.and(z.object({ id: stepField, done: z.boolean() })))
    .max(MOST_ORDER_STEPS)
    .refine((steps) => new Set(steps.map(({ id }) => id)).size === steps.length),
  battleground: sceneField.nullable(),
  running: z.boolean(),
});

function withOrder(
  { seen }: Play,
  id: OrderId,
  run: (order: RunningOrder) => Refusal | undefined,
): Refusal | undefined {
  const order = seen.get(RunningOrder, id);
  return order ? run(order) : refuse('That episode has been deleted.', 'order');
}

const withStep = (
  play: Play,
  ids: { order: OrderId; step: OrderStepId },
  run: (order: RunningOrder, step: OrderStep) => Refusal | undefined,
) =>
  withOrder(play, ids.order, (order) => {
    const step = order.steps.find(({ id }) => id === ids.step);
    return step ? run(order, step) : refuse('That step has been removed.', 'step');
  });

const setSteps = ({ tx }: Play, { id }: RunningOrder, steps: readonly OrderStep[]): undefined =>
  void tx.update(RunningOrder, id, { steps });

/** The steps with the first `count` done, and no others. */
const doneUpTo = ({ steps }: RunningOrder, count: number): OrderStep[] =>
  steps.map((step, n) => ({ ...step, done: n < count }));

function checkPlan(play: Play, plan: StepPlan): Refusal | undefined {
  const { seen, rules } = play;
  if (plan.type === 'scene') return seen.get(Scene, plan.scene) ? undefined : NO_SUCH_SCENE;
  if (plan.type === 'page' && plan.show && plan.page === NOTES_PAGE) return NOTES_ARE_PRIVATE;
  if (plan.type === 'page')
    return seen.get(Handout, plan.page) ? undefined : refuse('This table has no such page.');
  if (!foeOf(rules, seen, plan.foe)) return NO_SUCH_FOE;
  if (plan.count + plan.perCharacter === 0) return refuse('At least one must come.', 'plan.count');
  const refusal = checkMapScene(play.seen, plan.scene);
  if (refusal || isOnMap(gridOf(seen, plan.scene), { cell: plan.at, size: 1 })) return refusal;
  return refuse('That is off the map.', 'plan.at');
}

const preparingCommands = [
  command({
    type: 'episode.add',
    input: z.object({ name: nameField }),
    roles: GM,
    undo: 'adding an episode',
    run(play, { name }) {
      if (play.seen.all(RunningOrder).length >= MOST_ORDERS)
        return refuse(`A table holds at most ${MOST_ORDERS} episodes. Delete one first.`);
      const id: OrderId = play.newId();
      play.tx.put(RunningOrder, { id, name, steps: [], battleground: null, running: false });
      return undefined;
    },
  }),

  command({
    type: 'episode.edit',
    input: z.object({
      order: orderField,
      name: nameField.optional(),
      battleground: sceneField.nullable().optional(),
    }),
    roles: GM,
    undo: 'editing an episode',
    run: (play, { order: id, ...edits }) =>
      withOrder(play, id, (order) => {
        const { name = order.name, battleground = order.battleground } = edits;
        const refusal = battleground === null ? undefined : checkMapScene(play.seen, battleground);
        return refusal ?? void play.tx.update(RunningOrder, id, { name, battleground });
      }),
  }),

  command({
    type: 'episode.delete',
    input: z.object({ order: orderField }),
    roles: GM,
    undo: 'deleting an episode',
    run: (play, { order }) =>
      withOrder(play, order, () => void play.tx.remove(RunningOrder, order)),
  }),

  command({
    type: 'episode.add-step',
    input: z.object({ order: orderField, plan: planField }),
    roles: GM,
    undo: 'adding a step to an episode',
    run: (play, { order: id, plan }) =>
      withOrder(play, id, (order) => {
        if (order.steps.length >= MOST_ORDER_STEPS)
          return refuse(`An episode has at most ${MOST_ORDER_STEPS} steps. Remove one first.`);
        const step: OrderStep = { ...plan, id: play.newId(), done: false };
        return checkPlan(play, plan) ?? setSteps(play, order, [...order.steps, step]);
      }),
  }),

  command({
    type: 'episode.edit-step',
    input: z.object({ order: orderField, step: stepField, plan: planField }),
    roles: GM,
    undo: 'editing a step of an episode',
    run: (play, { plan, ...ids }) =>
      withStep(play, ids, (order, step) => {
        const edited = { ...plan, id: step.id, done: step.done };
        const steps = order.steps.with(order.steps.indexOf(step), edited);
        return checkPlan(play, plan) ?? setSteps(play, order, steps);
      }),
  }),

  command({
    type: 'episode.move-step',
    input: z.object({ order: orderField, step: stepField, to: z.int().min(0) }),
    roles: GM,
    undo: 'reordering an episode',
    run: (play, { to, ...ids }) =>
      withStep(play, ids, (order, step) =>
        setSteps(play, order, withStepAt(order.steps, step.id, to)),
      ),
  }),

  command({
    type: 'episode.remove-step',
    input: z.object({ order: orderField, step: stepField }),
    roles: GM,
    undo: 'removing a step from an episode',
    run: (play, ids) =>
      withStep(play, ids, (order, step) =>
        setSteps(play, order, order.steps.toSpliced(order.steps.indexOf(step), 1)),
      ),
  }),
] as const;

/** Makes one episode the running one, or with null none. */
function setRunning({ tx }: Play, order: OrderId | null): void {
  for (const { id, running } of tx.all(RunningOrder))
    if (running !== (id === order)) tx.update(RunningOrder, id, { running: !running });
}

function perform(play: Play, step: OrderStep): Refusal | undefined {
  const { truth } = play;
  if (subjectOf(play.rules, truth, step) === undefined) return undefined;
  switch (step.type) {
    case 'scene':
      if (isStage(play.tx, step.scene)) return undefined;
      if (fightOf(truth)) play.include({ type: 'fight.end' });
      return play.include({ type: 'scene.stage', scene: step.scene });
    case 'page':
      return step.show ? play.include({ type: 'handout.show', handout: step.page }) : undefined;
    case 'enemies': {
      const refusal = play.include(arrivalOf(truth, step));
      if (refusal || !startsFight(truth, step)) return refusal;
      return play.include({ type: 'fight.start' });
    }
  }
}

const PLAY = 'episode.play';

const runningCommands = [
  command({
    type: 'episode.start',
    input: z.object({ order: orderField }),
    roles: GM,
    undo: 'the start of an episode',
    run: (play, { order }) =>
      withOrder(play, order, ({ name, running }) => {
        if (running) return refuse('That episode has begun already.');
        setRunning(play, order);
        return play.include({ type: 'episode.begin', name });
      }),
  }),

  command({
    type: PLAY,
    // It names the step that its sender saw as next, so two presses of Next never play two steps.
    input: z.object({ order: orderField, step: stepField, jump: z.boolean().default(false) }),
    roles: GM,
    undo: 'a step of the episode',
    run: (play, { jump, ...ids }) =>
      withStep(play, ids, (order, step) => {
        if (!jump && step !== nextStepOf(order))
          return refuse('That is no longer the next step, so nothing was played.', 'step');
        const place = order.steps.indexOf(step);
        const played = order.steps.with(place, { ...step, done: true });
        setSteps(play, order, jump ? doneUpTo(order, place + 1) : played);
        setRunning(play, order.id);
        return perform(play, step);
      }),
  }),

  command({
    type: 'episode.cue',
    input: z.object({ order: orderField, step: stepField }),
    roles: GM,
    undo: 'choosing the next step',
    run: (play, ids) =>
      withStep(play, ids, (order, step) =>
        setSteps(play, order, doneUpTo(order, order.steps.indexOf(step))),
      ),
  }),

  command({
    type: 'episode.stop',
    input: z.object({ order: orderField }),
    roles: GM,
    undo: 'stopping an episode',
    run: (play, { order: id }) =>
      withOrder(play, id, (order) => {
        if (!order.running) return refuse('That episode is not running.');
        if (!nextStepOf(order))
          play.post(EVERYONE, { type: 'episode.finished', text: 'The episode ends.' });
        return void setRunning(play, null);
      }),
  }),
] as const;

/** Undo passes over pages, so this takes back a showing that was a step, unless it has changed since. */
function restoreShowings({ tx, undone, redone }: Play): void {
  for (const { step, changes } of [...undone, ...redone]) {
    if (step.command !== PLAY) continue;
    for (const { id, before, after } of new Transaction(tx, changes).changesTo(Handout)) {
      const [from, to] = undone.length > 0 ? [after, before] : [before, after];
      const page = tx.get(Handout, id);
      if (page && to && deepEqual(page.shown, from?.shown))
        tx.update(Handout, id, { shown: to.shown });
    }
  }
}

/** Removes the steps in scenes that are gone. Deleted pages and foes stay listed, to be skipped. */
function dropDeletedScenes(play: Play, order: RunningOrder): void {
  const exists = (scene: SceneId) => play.tx.get(Scene, scene) !== undefined;
  if ([...usedBy(order).scenes].every(exists)) return;
  play.tx.update(RunningOrder, order.id, {
    steps: order.steps.filter((step) => step.type === 'page' || exists(step.scene)),
    battleground: order.battleground && exists(order.battleground) ? order.battleground : null,
  });
  const text = `A deleted scene and its waiting enemies are no longer in “${order.name}”.`;
  play.post(GM_ONLY, { type: 'running-order.shortened', text });
}

export const runningOrderFeature = {
  kinds: [RunningOrder],
  commands: [...preparingCommands, ...runningCommands],
  /** A game's own end of an episode ends the running order too. */
  trigger(play: Play) {
    if (play.posts.some(({ entry }) => entry.type === 'episode.ended')) setRunning(play, null);
  },
  reconcile(play: Play) {
    restoreShowings(play);
    if (play.touched(Scene).length + play.touched(RunningOrder).length === 0) return;
    for (const order of play.tx.all(RunningOrder)) dropDeletedScenes(play, order);
  },
} as const satisfies Feature;
