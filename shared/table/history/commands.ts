import { z } from 'zod';
import type { Step } from '../../engine/commit.ts';
import { refuse } from '../../engine/result.ts';
import { lastAction, takeBack } from '../../engine/undo.ts';
import { ALL_BUT_GM, ANY, GM_ONLY, isIn } from '../../engine/viewer.ts';
import { command, GM } from '../command.ts';
import type { Play } from '../system.ts';

export const historyCommands = [
  command({
    type: 'history.undo',
    input: z.object({}),
    roles: GM,
    undo: false,
    run(play) {
      const steps = lastAction(play.steps);
      if (steps.length === 0) return refuse('There is nothing left to undo.');
      takeBack(play, steps);
      return void announce(play, steps);
    },
  }),
] as const;

/** Everyone hears of an undo in terms of what they were told before, or not at all. */
function announce(play: Play, steps: readonly Step[]): void {
  for (const [reader, audience] of [
    [ANY.gm, GM_ONLY],
    [ANY.spectator, ALL_BUT_GM],
  ] as const) {
    const told = steps.map(({ posts }) => posts.filter((post) => isIn(post.audience, reader)));
    const headline = told.findLast((posts) => posts.length > 0)?.[0]?.entry.text;
    if (headline === undefined && reader.role !== 'gm') continue;
    play.post(audience, {
      type: 'action.undone',
      text: headline ? `The GM undid: ${headline}` : `Undid ${steps.at(-1)?.step.label}.`,
      retracts: told.flat().map(({ entry }) => entry.id),
    });
  }
}
