import { useEffect, useEffectEvent } from 'react';
import { announce } from '#app/announcements/announce.ts';
import { describePosition } from '#app/announcements/position.ts';
import { useShortcut } from '#app/keyboard/use-shortcut.ts';
import { pressCell, resetTool, select, useUiState } from '#app/state/ui-state.ts';
import { nearestOnMap, type Point, sameCell } from '#shared/grid/grid.ts';
import { currentActor } from '#shared/table/combat/sides/side.ts';
import { type TokenView, tokenOf } from '#shared/table/map/tokens/token.ts';
import { type Board, mayMove, useBoard } from '../board-context.ts';
import { bringIntoView, carry, currentView } from '../camera/camera.ts';
import { type Tokens, useTokens } from '../tokens/tokens-context.tsx';
import { hoverAt } from '../tools/pointer.ts';
import { activeTool } from '../tools/use-tool.ts';
import { stepFrom, stepTokens } from './steps.ts';

const PAN_PIXELS = 80;
const KEYPAD: Record<string, number> = { ArrowDown: 2, ArrowLeft: 4, ArrowRight: 6, ArrowUp: 8 };

/** A numeric keypad is laid out as the directions are. */
export function directionOf({ key, code }: KeyboardEvent): Point {
  const place = (KEYPAD[key] ?? Number(code.at(-1))) - 1;
  return { x: (place % 3) - 1, y: 1 - Math.floor(place / 3) };
}

const pan = ({ x, y }: Point) => carry({ x: x * PAN_PIXELS, y: y * PAN_PIXELS }, { x: 0, y: 0 });

/** The token that a player is playing, selected or not; or the GM's selection. */
function keyboardTokens(board: Board, { sprites }: Tokens): TokenView[] {
  const { views, viewer } = board.seat;
  if (board.isGm) return sprites.selection();
  const actor = currentActor(views, viewer, useUiState.getState().selected);
  const token = actor && tokenOf(views, actor);
  return token && mayMove(board, token.id) ? [token] : [];
}

function moveCursor(board: Board, { sprites, area }: Tokens, way: Point): void {
  const { grid, seat, scene } = board;
  const { tool, cursor } = useUiState.getState();
  const start = tool.type === 'aim' ? tokenOf(seat.views, tool.actor) : sprites.selection()[0];
  const from = cursor ?? start?.cell ?? grid.cellAt(currentView().at);
  const cell = nearestOnMap(grid, { cell: stepFrom(grid, from, way), size: 1 });
  const size = tool.type === 'place' ? tool.foe.size : 1;
  const at = grid.centreOf({ cell, size });
  hoverAt(at);
  useUiState.setState({ cursor: cell });
  bringIntoView(at);
  const barred = area?.ground.every((legal) => !sameCell(legal, cell));
  const place = describePosition(seat.views, { scene: scene.id, cell, size });
  announce(barred ? `${place} Out of reach.` : place);
}

/** Controls the board by keyboard, and from the token list's buttons. */
export function useBoardKeys(beforeTap: () => void): void {
  const board = useBoard();
  const tokens = useTokens();
  const { moves, sprites } = tokens;
  const pointing = useUiState(({ cursor }) => cursor);
  // The map's menu nudges a selection that has more than tokens in it.
  const nudging = useUiState(
    ({ tool, selection, selected }) =>
      board.isGm && tool.type === 'select' && selection.length > selected.length,
  );
  const stepping = board.seat.live && !nudging;

  function step(event: KeyboardEvent) {
    const way = directionOf(event);
    const own = keyboardTokens(board, tokens);
    if (activeTool().keyboard) moveCursor(board, tokens, way);
    else if (own.length === 0) {
      pan(way);
      if (board.isGm && !event.repeat)
        announce('The map pans. To move a token, select it in Who is where.');
    }
    // A held key goes no faster than the server answers.
    else if (!event.repeat || moves.pending().length === 0) void stepTokens(board, moves, own, way);
  }
  // In a replay the arrows move through time.
  useShortcut('step', step, stepping);
  useShortcut('diagonal', step, stepping);
  useShortcut('pan', (event) => pan(directionOf(event)));
  useShortcut('confirm', () => pointing && pressCell(pointing), pointing !== null);
  useShortcut('back', () =>
    useUiState.getState().tool.type === 'select' ? select([]) : resetTool(),
  );

  // Once the focus moves on, Enter belongs to the control that has it.
  useEffect(() => {
    if (!pointing) return undefined;
    const drop = () => useUiState.setState({ cursor: null });
    addEventListener('focusin', drop);
    return () => removeEventListener('focusin', drop);
  }, [pointing]);

  const prepare = useEffectEvent(beforeTap);
  useEffect(
    () =>
      useUiState.subscribe(({ pressed, tool }, before) => {
        if (!pressed || pressed === before.pressed) return;
        const size = tool.type === 'place' ? tool.foe.size : 1;
        const at = board.grid.centreOf({ cell: pressed.cell, size });
        const token = pressed.token ?? sprites.tokenAt(at);
        prepare();
        activeTool().tap({ at, token, shift: false });
      }),
    [board, sprites],
  );
}
