import type { Step } from './commit.ts';
import type { Context } from './context.ts';

/** The newest step, with those just before it that are parts of the same action. */
export function lastAction(steps: readonly Step[]): readonly Step[] {
  const action = steps.at(-1)?.step.action;
  if (action === undefined) return steps.slice(-1);
  return steps.slice(steps.findLastIndex(({ step }) => step.action !== action) + 1);
}

/** Puts back every record of the story that `steps` changed. History keeps both. */
export function takeBack<Rules>(context: Context<Rules>, steps: readonly Step[]): void {
  const kinds = new Map(context.game.kinds.map((kind) => [kind.name, kind]));
  for (const { changes } of steps.toReversed()) {
    for (const change of changes) {
      const kind = kinds.get(change.kind);
      if (!kind || kind.lasting) continue;
      if (change.before) context.tx.put(kind, change.before);
      else context.tx.remove(kind, change.id);
    }
  }
  context.undone = steps;
}
