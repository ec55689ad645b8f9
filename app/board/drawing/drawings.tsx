import type Konva from 'konva';
import { memo } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { selectObjects, toggleSelected, useIsSelected, useUiState } from '#app/state/ui-state.ts';
import { type Drawing, drawingsIn, mayChange } from '#shared/table/map/drawings/drawing.ts';
import { moved, spanOf } from '#shared/table/map/drawings/shapes.ts';
import { useBoard } from '../board-context.ts';
import type { Press } from '../gestures/gesture.ts';
import { Group } from '../konva.ts';
import { moveSelection, selectionHandlers } from '../selection.ts';
import { takePress } from '../tools/use-tool.ts';
import { changeDrawing, previews, startTyping, useTyping } from './changes.ts';
import { Figure } from './figure.tsx';

/** The name of each drawing's outer node, which has the drawing's id in its `drawing` attribute. */
export const DRAWING_NODE = 'drawing';

/** What a press on a drawing does. With other tools, presses pass through it. */
type Mode = 'select' | 'eraser' | 'text' | undefined;

export function Drawings() {
  const { seat, scene } = useBoard();
  const drawings = useViews((views) => [...views.find(drawingsIn, scene.id)]);
  const mode = useUiState(({ tool }): Mode => {
    if (tool.type === 'select') return 'select';
    return tool.type === 'draw' && (tool.nib === 'eraser' || tool.nib === 'text')
      ? tool.nib
      : undefined;
  });
  const answers = (drawing: Drawing) =>
    seat.live && mayChange(seat.viewer, drawing) && (mode !== 'text' || drawing.shape === 'text');
  return (
    <Group>
      {drawings.map((drawing) => (
        <DrawingNode key={drawing.id} stored={drawing} mode={answers(drawing) ? mode : undefined} />
      ))}
    </Group>
  );
}

const DrawingNode = memo(({ stored, mode }: { stored: Drawing; mode: Mode }) => {
  const board = useBoard();
  const { id } = stored;
  const object = { kind: 'drawing', id } as const;
  const selected = useIsSelected(object);
  const change = previews.usePreview(id);
  const isTyped = useTyping(({ typing }) => typing?.drawing === id);
  if (change === 'erased' || isTyped) return null;
  const drawing = { ...stored, ...change };

  function tap({ shift }: Press) {
    if (shift && board.isGm) toggleSelected(object);
    else if (drawing.shape === 'text' && (selected || mode === 'text'))
      startTyping({ at: spanOf(drawing).from, draft: drawing, drawing: id });
    else selectObjects([object]);
  }

  /** The node rests at the origin, so its position is how far it has been dragged. */
  function drop({ target }: Konva.KonvaEventObject<DragEvent>) {
    const by = target.position();
    target.position({ x: 0, y: 0 });
    if (by.x === 0 && by.y === 0) return;
    const points = moved(drawing, by, board.grid);
    const { selection } = useUiState.getState();
    if (!selected) selectObjects([object]);
    if (!selected || selection.length === 1) void changeDrawing(board, id, { points });
    else void previews.showUntil(moveSelection(board, by), [[id, { points }]]);
  }

  const { menu } = selectionHandlers(object);
  return (
    <Group
      name={DRAWING_NODE}
      drawing={id}
      listening={mode !== undefined}
      draggable={mode === 'select'}
      onPointerDown={mode === 'eraser' ? undefined : takePress({ tap, menu })}
      onDragEnd={drop}
    >
      <Figure draft={drawing} id={id} selected={selected} solid={selected || mode === 'eraser'} />
    </Group>
  );
});
