import { findObjects, refsOf } from '#app/state/map-objects.ts';
import { openMenu, selectObjects, toggleSelected, useUiState } from '#app/state/ui-state.ts';
import type { Point } from '#shared/grid/grid.ts';
import type { ObjectRef } from '#shared/table/map/objects/object.ts';
import { sameObject } from '#shared/table/map/objects/object.ts';
import type { Board } from './board-context.ts';
import type { Press } from './gestures/gesture.ts';

/** A tap selects an object, or with Shift adds it to the selection. A right click or long press opens its menu. */
export const selectionHandlers = (object: ObjectRef) => ({
  tap: ({ shift }: Press) => (shift ? toggleSelected(object) : selectObjects([object])),
  menu: ({ at }: Press) => openMenu({ at, object }),
});

export const isSelected = (object: ObjectRef): boolean =>
  useUiState.getState().selection.some((one) => sameObject(one, object));

/** Whether the chosen tool is one that lets pins, doors and lights take a press. */
export const useIsSelecting = (): boolean =>
  useUiState(({ tool }) => tool.type === 'select' || tool.type === 'box-select');

/** The selected objects that a drag of any of them moves. Locked ones stay behind. */
export function movableSelection({ seat, scene }: Board): ObjectRef[] {
  const found = findObjects(seat.views, scene.id, useUiState.getState().selection);
  return refsOf(found.filter(({ locked }) => !locked));
}

export const moveSelection = (board: Board, by: Point) =>
  board.send({ type: 'object.move', objects: movableSelection(board), by });
