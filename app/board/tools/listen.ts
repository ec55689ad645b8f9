import { useFocus } from '#app/table/focus.ts';
import type { Point } from '#shared/grid/grid.ts';
import type { BoardState } from '../board-state.ts';
import { toMap } from '../camera/camera.ts';
import { wheelSteering } from '../camera/wheel.ts';
import { Pointers } from './pointers.ts';
import { handlingOf } from './tools.ts';

/** Hands the board its input, until the function that it gives is called. */
export function listen(surface: HTMLElement, board: BoardState): () => void {
  const pointers = new Pointers(board);
  const steer = wheelSteering();
  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => surface.addEventListener(type, listener, options);
  // The board fills the window, so the window's pixels are its own.
  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

  on('pointerdown', (event) => {
    surface.setPointerCapture(event.pointerId);
    pointers.down(event, pixelOf(event));
  });
  on('pointermove', (event) => {
    pointers.move(event, pixelOf(event));
    surface.toggleAttribute('data-over-token', Boolean(board.hover && board.tokenAt(board.hover)));
  });
  on('pointerup', (event) => pointers.up(event));
  on('pointercancel', (event) => pointers.lose(event));
  on('pointerleave', ({ pointerType }) => pointerType === 'mouse' && pointers.hover(null));
  // An enemy dragged from the list is in hand, so dropping it is a press.
  on('dragover', (event) => useFocus.getState().tool.type === 'place' && event.preventDefault());
  on('drop', (event) => {
    event.preventDefault();
    const press = { at: toMap(pixelOf(event)), token: undefined, shift: false };
    handlingOf(board, useFocus.getState().tool).tap(press);
  });
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    steer(event, pixelOf(event));
  });

  // Escape in mid-drag only lets go, so it must come before the shortcuts.
  window.addEventListener(
    'keydown',
    (event) => event.key === 'Escape' && pointers.cancel() && event.stopPropagation(),
    { ...options, capture: true },
  );

  return () => {
    stop.abort();
    pointers.cancel();
  };
}
