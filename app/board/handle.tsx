import type Konva from 'konva';
import type { Point } from '#shared/grid/grid.ts';
import { COLOUR } from './canvas/context.ts';
import { Circle } from './konva.ts';
import { Pinned } from './parts.tsx';

/** In pixels. It is wide enough for a finger. */
export const GRIP = 24;

interface HandleProps {
  at: Point;
  colour: string;
  snap: (to: Point) => Point;
  onMove: (to: Point) => void;
  /** A cancelled drag ends where it began. */
  onDrop: (to: Point) => void;
}

export const Dot = ({ colour }: { colour: string }) => (
  <Circle radius={6} fill={colour} stroke={COLOUR.text} strokeWidth={2} hitStrokeWidth={GRIP} />
);

/** A draggable end of a line. It returns to `at` when it is dropped. */
export function Handle({ at, colour, snap, onMove, onDrop }: HandleProps) {
  function move({ target }: Konva.KonvaEventObject<DragEvent>) {
    const to = snap(target.position());
    target.position(to);
    onMove(to);
  }
  function drop({ target }: Konva.KonvaEventObject<DragEvent>) {
    const to = target.position();
    target.position(at);
    onDrop(to);
  }
  return (
    <Pinned at={at} draggable onDragMove={move} onDragEnd={drop}>
      <Dot colour={colour} />
    </Pinned>
  );
}
