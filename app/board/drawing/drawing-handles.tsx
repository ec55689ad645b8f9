import type Konva from 'konva';
import { useViews } from '#app/connection/use-views.ts';
import { useUiState } from '#app/state/ui-state.ts';
import { asId } from '#shared/engine/id.ts';
import { clamp } from '#shared/geometry/box.ts';
import { type Point, sameCell } from '#shared/grid/grid.ts';
import { Drawing, mayChange, TEXT_SIZES } from '#shared/table/map/drawings/drawing.ts';
import {
  frameOf,
  hasEnds,
  isTemplate,
  moved,
  spanOf,
  stretched,
  templateEnd,
  templateStart,
} from '#shared/table/map/drawings/shapes.ts';
import { useBoard } from '../board-context.ts';
import { minus } from '../geometry.ts';
import { Handle } from '../handle.tsx';
import { TransformHandles } from '../transform-handles.tsx';
import { changeDrawing, INKS, previews, useTyping } from './changes.ts';
import { SELECTION } from './figure.tsx';

const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'];
const SIDES = ['top-center', 'middle-left', 'middle-right', 'bottom-center'];
const RIGHT_ANGLES = [0, 90, 180, 270];

/** The handles of a drawing that is selected by itself. */
export function DrawingHandles() {
  const { seat, scene } = useBoard();
  const only = useUiState(({ selection }) => (selection.length === 1 ? selection[0] : undefined));
  const drawing = useViews((views) => only && views.get(Drawing, asId<'drawing'>(only.id)));
  const isTyping = useTyping(({ typing }) => typing !== null);
  if (drawing?.scene !== scene.id || isTyping) return null;
  if (!seat.live || !mayChange(seat.viewer, drawing)) return null;
  const Handles = hasEnds(drawing.shape) ? Ends : Frame;
  return <Handles key={drawing.id} drawing={drawing} />;
}

/** A template's start carries all of it along, and its other end aims it. */
function Ends({ drawing }: { drawing: Drawing }) {
  const board = useBoard();
  const { from, to } = spanOf(drawing);
  function handleAt(end: Point, snap: (near: Point) => Point, pointsAt: (at: Point) => Point[]) {
    return (
      <Handle
        at={end}
        colour={INKS[drawing.colour]}
        snap={snap}
        onMove={(at) => previews.hold([[drawing.id, { points: pointsAt(at) }]])}
        onDrop={(at) => {
          if (sameCell(at, end)) previews.letGo();
          else void changeDrawing(board, drawing.id, { points: pointsAt(at) });
        }}
      />
    );
  }
  const snaps = isTemplate(drawing.shape);
  return (
    <>
      {handleAt(
        from,
        (near) => (snaps ? templateStart(board.grid, near) : near),
        (at) => (snaps ? moved(drawing, minus(at, from), board.grid) : [at, to]),
      )}
      {handleAt(
        to,
        (near) => (snaps ? templateEnd(from, near) : near),
        (at) => [from, at],
      )}
    </>
  );
}

function Frame({ drawing: stored }: { drawing: Drawing }) {
  const board = useBoard();
  const change = previews.usePreview(stored.id);
  const drawing = change === 'erased' ? stored : { ...stored, ...change };

  /** Moves the node's scale into the drawing's points, and puts the node back as React left it. */
  function finish(target: Konva.Node, isCancelled: boolean) {
    const scale = { x: target.scaleX(), y: target.scaleY() };
    const points = stretched(drawing, scale, target.position());
    const size = clamp((drawing.size ?? 0) * scale.y, TEXT_SIZES.least, TEXT_SIZES.most);
    const transformed = { points, rotation: target.rotation(), ...(isText && { size }) };
    const { middle, rotation } = frameOf(drawing);
    const isSame = scale.x === 1 && scale.y === 1 && rotation === transformed.rotation;
    target.setAttrs({ ...middle, rotation, scaleX: 1, scaleY: 1, skewX: 0 });
    if (!isCancelled && !isSame) void changeDrawing(board, drawing.id, transformed);
  }

  const isText = drawing.shape === 'text';
  return (
    <TransformHandles
      nodeId={stored.id}
      enabledAnchors={isText ? CORNERS : [...CORNERS, ...SIDES]}
      keepRatio={isText}
      padding={6}
      rotationSnaps={RIGHT_ANGLES}
      borderStroke={SELECTION}
      onFinish={finish}
    />
  );
}
