import { z } from 'zod';
import type { Step } from '../../engine/commit.ts';
import { isRefusal } from '../../engine/game.ts';
import { refuse } from '../../engine/result.ts';
import { lastAction, takeBack } from '../../engine/undo.ts';
import { ALL_BUT_GM, ANY, GM_ONLY, isIn } from '../../engine/viewer.ts';
import { namesNobodyHidden } from '../actors/narrate.ts';
import { command, SEATED } from '../command.ts';
import { Seat } from '../seats/seat.ts';
import type { Play } from '../system.ts';
import { ownLastStep } from './own-step.ts';

export const historyCommands = [
  command({
    type: 'history.undo',
    input: z.object({}),
    roles: SEATED,
    undo: false,
    run(play) {
      const own = play.viewer.role === 'player' ? ownLastStep(play) : undefined;
      if (own && isRefusal(own)) return own;
      const steps = own ? [own] : lastAction(play.steps);
      if (steps.length === 0) return refuse('There is nothing left to undo.');
      takeBack(play, steps);
      return void announce(play, steps);
    },
  }),
] as const;

/** Everyone hears of an undo in terms of what they were told before, or not at all. */
function announce(play: Play, steps: readonly Step[]): void {
  const { role, seat } = play.viewer;
  const who = (role === 'player' && seat && play.seen.get(Seat, seat)?.name) || 'The GM';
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
      text: quotable ? `${who} undid: ${headline.text}` : `${who} undid ${label}.`,
      retracts: told.flat().map(({ entry }) => entry.id),
    });
  }
}
