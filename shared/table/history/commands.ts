import { z } from 'zod';
import type { Step } from '../../engine/commit.ts';
import { refuse } from '../../engine/result.ts';
import { lastAction, takeBack } from '../../engine/undo.ts';
import { ALL_BUT_GM, ANY, GM_ONLY, isIn } from '../../engine/viewer.ts';
import { namesNobodyHidden } from '../actors/narrate.ts';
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
    const headline = told.findLast((posts) => posts.length > 0)?.[0]?.entry;
    if (!headline && reader.role !== 'gm') continue;
    // Undoing a reveal hides someone again, and must not name them once more.
    const quotable = headline && (reader.role === 'gm' || namesNobodyHidden(play, headline));
    const label = reader.role === 'gm' ? steps.at(-1)?.step.label : 'that';
    play.post(audience, {
      type: 'action.undone',
      text: quotable ? `The GM undid: ${headline.text}` : `The GM undid ${label}.`,
      retracts: told.flat().map(({ entry }) => entry.id),
    });
  }
}
