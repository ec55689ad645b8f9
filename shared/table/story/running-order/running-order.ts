import type { Id } from '../../../engine/id.ts';
import type { Kind, Views } from '../../../engine/kind.ts';
import type { Cell } from '../../../grid/grid.ts';
import type { SceneId } from '../../map/scenes/scene.ts';

export type OrderId = Id<'running-order'>;
export type OrderStepId = Id<'order-step'>;

export const MOST_ORDERS = 100;
export const MOST_ORDER_STEPS = 100;
export const LONGEST_ORDER_NAME = 60;

/** Takes the party to a map or a story scene. */
export interface SceneStep {
  readonly type: 'scene';
  readonly scene: SceneId;
}

/** Opens a page for the GM. */
export interface PageStep {
  readonly type: 'page';
  readonly page: Id<'handout'>;
  /** Shows it to everyone too. */
  readonly show: boolean;
}

/** Brings on enemies, who are no actors until then. */
export interface EnemiesStep {
  readonly type: 'enemies';
  /** One of the game's foes, one that the GM has saved, or a member of the cast. */
  readonly foe: string;
  readonly scene: SceneId;
  readonly at: Cell;
  /** `count` of them come, and `perCharacter` more for each member of the party. */
  readonly count: number;
  readonly perCharacter: number;
  readonly hidden: boolean;
  /** Starts a fight, unless one is on. */
  readonly fight: boolean;
}

export type StepPlan = SceneStep | PageStep | EnemiesStep;

export type OrderStep = StepPlan & {
  /** Unique in its running order. */
  readonly id: OrderStepId;
  /** Played or skipped. Progress is kept by step, so that reordering never skips one. */
  readonly done: boolean;
};

/** An episode as the GM has prepared it. */
export interface RunningOrder {
  readonly id: OrderId;
  readonly name: string;
  readonly steps: readonly OrderStep[];
  /** The map for a battle that the game's rules move elsewhere. With null, the game picks. */
  readonly battleground: SceneId | null;
  /** True of one at most. */
  readonly running: boolean;
}

export const RunningOrder: Kind<'running-order', RunningOrder> = {
  name: 'running-order',
  view: ({ id, name, steps, battleground, running }, { role }) =>
    role === 'gm' ? { id, name, steps, battleground, running } : undefined,
};

export const runningOrderOf = (views: Views): RunningOrder | undefined =>
  views.all(RunningOrder).find(({ running }) => running);

export const nextStepOf = ({ steps }: RunningOrder): OrderStep | undefined =>
  steps.find(({ done }) => !done);

export function withStepAt(
  steps: readonly OrderStep[],
  id: OrderStepId,
  place: number,
): readonly OrderStep[] {
  const step = steps.find((one) => one.id === id);
  return step ? steps.filter((one) => one !== step).toSpliced(place, 0, step) : steps;
}

/** The episode as it was before anyone played it. */
export const unplayed = (order: RunningOrder): RunningOrder => ({
  ...order,
  running: false,
  steps: order.steps.map((step) => ({ ...step, done: false })),
});

/** What an episode names itself. Its scenes and pages may name more. */
export function usedBy({ steps, battleground }: RunningOrder) {
  const scenes = steps.flatMap((step) => (step.type === 'page' ? [] : step.scene));
  return {
    scenes: new Set(battleground ? [...scenes, battleground] : scenes),
    pages: new Set(steps.flatMap((step) => (step.type === 'page' ? step.page : []))),
    foes: new Set(steps.flatMap((step) => (step.type === 'enemies' ? step.foe : []))),
  };
}

declare module '../../core/table/system.ts' {
  interface Rulebook {
    /** Names the battle that an episode's `battleground` is for, if the game has one. */
    readonly battleground?: string;
  }
}
