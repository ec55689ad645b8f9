import { select } from '#app/table/focus.ts';
import type { BoardState } from '../board-state.ts';
import { type Box, boxAround, holds } from '../camera/box.ts';
import type { Gesture, Press } from './tool.ts';

/** Selects the tokens inside a box. With Shift, it adds them to the selection. */
export function boxSelect(board: BoardState, { at, shift }: Press): Gesture {
  let box = boxAround([at]);
  const show = (shown: Box | null) => {
    board.box = shown;
    board.easel.redraw('live');
  };
  return {
    move(to) {
      box = boxAround([at, to]);
      show(box);
    },
    commit() {
      const inside = board.sprites.all().filter(({ goal }) => holds(box, goal));
      const tokens = [...(shift ? board.selection() : []), ...inside.map(({ token }) => token)];
      select([...new Set(tokens.map(({ id }) => id))]);
      show(null);
    },
    cancel: () => show(null),
  };
}
