import { findObjects, refsIn, refsOf, useClipping } from '#app/state/map-objects.ts';
import {
  openMenu,
  select,
  selectObjects,
  toggleSelected,
  useUiState,
} from '#app/state/ui-state.ts';
import type { CommandMessage } from '#shared/client/index.ts';
import { holds } from '#shared/geometry/box.ts';
import { distanceBetween } from '#shared/geometry/segment.ts';
import { type Cell, covers, isOnMap, type Point, sameCell } from '#shared/grid/grid.ts';
import { type Move, spreadOut } from '#shared/table/combat/movement/group-move.ts';
import { groupOf } from '#shared/table/combat/squads/squad.ts';
import { sameObject } from '#shared/table/map/objects/object.ts';
import { type TokenView, tokensUnder } from '#shared/table/map/tokens/token.ts';
import { type Board, mayMove } from '../board-context.ts';
import { ping } from '../effects/ping.ts';
import { minus, nearest, plus } from '../geometry.ts';
import { dragBox } from '../gestures/box-select.tsx';
import type { Gesture, Press, PressHandlers } from '../gestures/gesture.ts';
import { hold, letGo, shiftedBoxes, showUntil } from '../props/boxes.ts';
import { selectedBoxes } from '../props/props.tsx';
import { movableSelection, moveSelection } from '../selection.ts';
import type { Tokens } from '../tokens/tokens-context.tsx';

const refOf = ({ id }: TokenView) => ({ kind: 'token', id }) as const;

export function selectTool(board: Board, tokens: Tokens): PressHandlers {
  return {
    tap({ at, token, shift }) {
      if (!token) return tapGround(board, tokens, at);
      if (!shift || !board.isGm) return select([token.id]);
      toggleSelected(refOf(token));
    },
    drag(press) {
      if (press.shift && board.isGm) return boxSelect(board, press);
      // It may have moved since it was pressed.
      const token = press.token && tokens.sprites.get(press.token.id)?.token;
      if (!token || !mayMove(board, token.id)) return undefined;
      if (!useUiState.getState().selected.includes(token.id)) select([token.id]);
      const others = tokens.sprites
        .selection()
        .filter(({ id }) => id !== token.id && mayMove(board, id));
      return dragTokens(board, tokens, token, others, press.at);
    },
    doubleTapOrHold: ({ at }) => ping(board, at),
    // A finger has no other way to paste.
    holdOpensMenu: useClipping.getState() !== null,
    menu: ({ token, at }) => openMenu({ at, object: token && refOf(token) }),
  };
}

/** Selects what is inside a box and not locked. With Shift, it adds that to the selection. */
export function boxSelect({ seat: { views }, scene }: Board, { at, shift }: Press): Gesture {
  return dragBox(at, (box) => {
    const kept = shift ? useUiState.getState().selection : [];
    const inside = findObjects(views, scene.id, refsIn(views, scene.id))
      .filter((object) => !object.locked && holds(box, object.at))
      .filter(({ ref }) => !kept.some((one) => sameObject(one, ref)));
    selectObjects([...kept, ...refsOf(inside)]);
  });
}

/** A tap on a shaded cell moves there. Any other clears the selection. */
function tapGround({ grid }: Board, { reach, moves }: Tokens, at: Point): void {
  const tapped = grid.cellAt(at);
  if (!reach?.ground.some((cell) => sameCell(cell, tapped))) {
    select([]);
    return;
  }
  const { id, size } = reach.token;
  const to = nearest(reach.stops, (cell) => distanceBetween(grid.centreOf({ cell, size }), at));
  if (to) void moves.make([{ token: id, to }]);
}

/** Drags `lead` from cell to cell, and the rest of the selection in formation with it. */
function dragTokens(
  board: Board,
  { moves }: Tokens,
  lead: TokenView,
  others: readonly TokenView[],
  grip: Point,
): Gesture {
  const { grid } = board;
  const start = moves.cellOf(lead);
  const origin = grid.centreOf({ cell: start, size: lead.size });
  const group = [lead, ...others].map((token) => ({
    token,
    centre: grid.centreOf({ cell: moves.cellOf(token), size: token.size }),
  }));
  // A token goes under the pointer. A large one keeps its offset, unless it has moved since the press.
  const gripped = grid.cellAt(grip);
  const held = covers(grid, { cell: start, size: lead.size }, gripped)
    ? grid.centreOf({ cell: gripped, size: 1 })
    : origin;
  const isMixed = board.isGm && movableSelection(board).some(({ kind }) => kind !== 'token');
  const boxes = selectedBoxes(board);
  let over = start;
  let by = { x: 0, y: 0 };
  // The drop does what the preview last showed, even if a token has moved since.
  let planned: Move[] = [];
  let charge: ReturnType<typeof chargeAt>;

  const sendAll = () => showUntil(moveSelection(board, by), shiftedBoxes(grid, boxes, by));
  function release() {
    moves.letGo();
    letGo();
  }

  return {
    move(to) {
      const cell = grid.cellAt(minus(plus(origin, to), held), lead.size);
      if (sameCell(cell, over)) return;
      const shift = minus(grid.centreOf({ cell, size: lead.size }), origin);
      const landings = group.map(({ token: { id, size }, centre }) => ({
        id,
        size,
        cell: grid.cellAt(plus(centre, shift), size),
      }));
      if (!landings.every((landing) => isOnMap(grid, landing))) return;
      over = cell;
      by = shift;
      planned = landings.map((landing) => ({ token: landing.id, to: landing.cell }));
      charge = isMixed ? undefined : chargeAt(board, [lead, ...others], over);
      if (!charge && others.length > 0) planned = spreadOut(board.seat.views, planned) ?? planned;
      moves.hold(planned, charge?.caption);
      if (isMixed) hold(shiftedBoxes(grid, boxes, by));
    },
    commit() {
      if (charge) void board.send(charge.command);
      else if (!sameCell(over, start)) void moves.make(planned, isMixed ? sendAll : undefined);
      release();
    },
    cancel: release,
  };
}

/** Dropping enemies on a party member sends their whole squad at that member. */
function chargeAt(
  { seat: { views }, grid, scene }: Board,
  held: readonly TokenView[],
  cell: Cell,
): { command: CommandMessage; caption: string } | undefined {
  const tokens = groupOf(
    views,
    held.map(({ id }) => id),
  );
  const ground = { cell, size: held[0]?.size ?? 1 };
  const target = tokensUnder(views, grid, scene.id, ground).find(({ side }) => side !== 'foes');
  if (!target || held[0]?.side !== 'foes' || tokens.length === 0) return undefined;
  return {
    command: { type: 'squad.charge', tokens: [...tokens], target: target.id },
    caption: `${tokens.length > 1 ? `Send all ${tokens.length} at` : 'Go after'} ${target.name}`,
  };
}
