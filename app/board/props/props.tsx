import type Konva from 'konva';
import { memo, useCallback, useRef } from 'react';
import { imageUrl } from '#app/connection/images.ts';
import { useViews } from '#app/connection/use-views.ts';
import { selectObjects, useIsSelected, useUiState } from '#app/state/ui-state.ts';
import { asId } from '#shared/engine/id.ts';
import { sure, type Views } from '#shared/engine/kind.ts';
import { boundsOf, type Rectangle } from '#shared/geometry/rectangle.ts';
import type { Point } from '#shared/grid/grid.ts';
import type { ObjectRef } from '#shared/table/map/objects/object.ts';
import { artOf, Prop, type PropView, stackedProps } from '#shared/table/map/props/prop.ts';
import { type Board, useBoard } from '../board-context.ts';
import { COLOUR } from '../canvas/context.ts';
import { minus, onMap } from '../geometry.ts';
import type { PressHandlers } from '../gestures/gesture.ts';
import { Group, Rect } from '../konva.ts';
import { isSelected, movableSelection, moveSelection, selectionHandlers } from '../selection.ts';
import { takePress } from '../tools/use-tool.ts';
import {
  type Boxes,
  hold,
  isFreehand,
  letGo,
  sendBoxes,
  shiftedBoxes,
  shownBox,
  showUntil,
  snapped,
  useShownBox,
} from './boxes.ts';
import { boxOf, Picture } from './picture.tsx';
import { usePanCache } from './use-pan-cache.ts';

type DragEvent = Konva.KonvaEventObject<MouseEvent>;

const HIDDEN_DASH = [6, 5];

export const propsAmong = (views: Views, objects: readonly ObjectRef[]): PropView[] =>
  objects.flatMap(({ kind, id }) => (kind === 'prop' && views.get(Prop, asId<'prop'>(id))) || []);

/** The boxes of the props that a drag of the selection moves. */
export function selectedBoxes(board: Board): Boxes {
  const props = propsAmong(board.seat.views, movableSelection(board));
  return new Map(props.map((prop) => [prop.id, shownBox(prop)]));
}

/** The scene's props, which only the GM can press. */
export function Props() {
  const { scene, seat, isGm } = useBoard();
  const props = useViews(useCallback((views) => stackedProps(views, scene.id), [scene.id]));
  const selecting = useUiState(({ tool }) => tool.type === 'select');
  const group = useRef<Konva.Group>(null);
  usePanCache(group, props);
  return (
    <Group ref={group} listening={isGm && seat.live && selecting}>
      {props.map((prop) => (
        <PropNode key={prop.id} prop={prop} />
      ))}
    </Group>
  );
}

/** Konva drags the prop that was pressed, and the other selected ones keep their places beside it. */
function useDragHandlers(board: Board) {
  const { scene, grid, send } = board;
  const drag = useRef<{ from: Point; boxes: Boxes }>(undefined);

  function movedTo(to: Point): Boxes {
    const { from, boxes } = sure(drag.current);
    return shiftedBoxes(grid, boxes, minus(to, from));
  }

  return {
    onDragStart({ target }: DragEvent) {
      const pressed = { kind: 'prop', id: target.id() } as const;
      if (!isSelected(pressed)) selectObjects([pressed]);
      drag.current = { from: target.position(), boxes: selectedBoxes(board) };
    },
    onDragMove({ target, evt }: DragEvent) {
      const box = boxOf(target);
      const { x, y } = isFreehand(evt) ? onMap(grid, box) : snapped(scene, grid, box);
      target.position({ x, y });
      hold(movedTo({ x, y }));
    },
    onDragEnd({ target }: DragEvent) {
      const by = minus(target.position(), sure(drag.current).from);
      const boxes = movedTo(target.position());
      if (by.x === 0 && by.y === 0) letGo();
      else if (movableSelection(board).every(({ kind }) => kind === 'prop'))
        void sendBoxes(send, boxes);
      else void showUntil(moveSelection(board, by), boxes);
    },
  };
}

/** A locked prop is part of the ground, except that it has a menu. */
function handlersOf({ id, locked }: PropView): Partial<PressHandlers> {
  const { tap, menu } = selectionHandlers({ kind: 'prop', id });
  return locked ? { menu } : { tap, menu };
}

const PropNode = memo(({ prop }: { prop: PropView }) => {
  const board = useBoard();
  const dragging = useDragHandlers(board);
  const { id, image, hidden, locked, points, state } = prop;
  const box = useShownBox(prop);
  const selected = useIsSelected({ kind: 'prop', id });
  return (
    <>
      <Picture
        id={id}
        url={artOf(prop) ?? imageUrl(board.seat, sure(image ?? undefined))}
        box={box}
        cracked={state === 'damaged'}
        opacity={hidden ? 0.6 : 1}
        stroke={selected ? COLOUR.text : COLOUR.warning}
        strokeEnabled={selected || hidden}
        strokeWidth={2}
        dash={HIDDEN_DASH}
        dashEnabled={hidden}
        draggable={!locked}
        {...dragging}
        onPointerDown={takePress(handlersOf(prop))}
      />
      {points && state === 'damaged' && <HpBar box={box} share={points.hp / points.max} />}
    </>
  );
});

const BAR = { width: 0.8, height: 0.1, cornerRadius: 0.05, listening: false };

function HpBar({ box, share }: { box: Rectangle; share: number }) {
  const bar = { ...BAR, x: box.x - BAR.width / 2, y: boundsOf(box).bottom - BAR.height * 1.5 };
  return (
    <>
      <Rect {...bar} fill={COLOUR.plate} />
      <Rect {...bar} width={BAR.width * share} fill={COLOUR.warning} />
    </>
  );
}
