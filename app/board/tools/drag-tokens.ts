import { covers, isOnMap, type Point, sameCell } from '#shared/grid/grid.ts';
import type { TokenView } from '#shared/table/tokens/token.ts';
import type { BoardState } from '../board-state.ts';
import type { Move } from '../moves.ts';
import { chargeAt } from './charge.ts';
import type { Gesture } from './tool.ts';

/** Drags `lead` from cell to cell, and the others in formation with it. */
export function dragTokens(
  board: BoardState,
  lead: TokenView,
  others: readonly TokenView[],
  grip: Point,
): Gesture {
  const { grid, moves } = board;
  const start = moves.cellOf(lead);
  const origin = grid.centreOf({ cell: start, size: lead.size });
  const group = [lead, ...others].map((token) => ({
    token,
    centre: grid.centreOf({ cell: moves.cellOf(token), size: token.size }),
  }));
  // A token goes under the pointer. A large one keeps its grip, unless it has moved from there.
  const gripped = grid.cellAt(grip);
  const held = covers(grid, { cell: start, size: lead.size }, gripped)
    ? grid.centreOf({ cell: gripped, size: 1 })
    : origin;
  let over = start;
  let planned: Move[] = [];

  return {
    move({ x, y }) {
      const cell = grid.cellAt({ x: origin.x + x - held.x, y: origin.y + y - held.y }, lead.size);
      if (sameCell(cell, over)) return;
      const goal = grid.centreOf({ cell, size: lead.size });
      const landings = group.map(({ token: { id, size }, centre }) => {
        const shifted = { x: centre.x + goal.x - origin.x, y: centre.y + goal.y - origin.y };
        return { id, size, cell: grid.cellAt(shifted, size) };
      });
      if (!landings.every((landing) => isOnMap(grid, landing))) return;
      over = cell;
      planned = landings.map((landing) => ({ token: landing.id, to: landing.cell }));
      moves.hold(planned, chargeAt(board, [lead, ...others], over)?.caption);
    },
    commit() {
      const charge = chargeAt(board, [lead, ...others], over);
      if (charge) void board.send(charge.command);
      else if (!sameCell(over, start)) void moves.make(planned);
      moves.letGo();
    },
    cancel: () => moves.letGo(),
  };
}
