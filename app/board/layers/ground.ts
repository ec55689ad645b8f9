import type { Point } from '#shared/grid/grid.ts';
import type { BoardState } from '../board-state.ts';
import { isHole } from '../border.ts';
import { shadedIn } from '../prospects.ts';
import { fill, type Pen, stroke, trace } from './pen.ts';

export function paintReach(pen: Pen, { prospects }: BoardState): void {
  const border = shadedIn(prospects)?.border ?? [];
  traceLoops(pen, border);
  fill(pen, '#38a8ff30');
  // A line around each token in the way would read as a selection.
  traceLoops(
    pen,
    border.filter((loop) => !isHole(loop)),
  );
  pen.lineJoin = 'round';
  stroke(pen, '#1d5fd8', 4);
  stroke(pen, '#dbeafe', 1.5);
}

function traceLoops(pen: Pen, loops: readonly Point[][]): void {
  pen.beginPath();
  for (const loop of loops) {
    trace(pen, loop);
    pen.closePath();
  }
}
