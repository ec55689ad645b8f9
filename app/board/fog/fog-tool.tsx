import { useState } from 'react';
import type { Tool } from '#app/state/ui-state.ts';
import { boxAround, cornersOf } from '#shared/geometry/box.ts';
import { distanceBetween, rounded } from '#shared/geometry/segment.ts';
import type { Point } from '#shared/grid/grid.ts';
import { useBoard } from '../board-context.ts';
import { COLOUR } from '../canvas/context.ts';
import { onMap } from '../geometry.ts';
import type { Gesture, Press } from '../gestures/gesture.ts';
import { Path } from '../konva.ts';
import { pathData } from '../parts.tsx';
import { cursorAt, useTwoTaps } from '../tools/two-taps.ts';
import { useTool } from '../tools/use-tool.ts';

export type FogTool = Extract<Tool, { type: 'fog' }>;

/** In cells. */
const BRUSH_RADIUS = 1;
const BRUSH_STEP = 0.4;
/** As many as `fog.paint` takes. */
const MOST_SHAPES = 400;
const CAP_CORNERS = 7;

/** The ground that the brush sweeps between two points. */
function sweep(from: Point, to: Point): Point[] {
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  return [to, from].flatMap(({ x, y }, end) =>
    Array.from({ length: CAP_CORNERS }, (_, n) => {
      const angle = heading + Math.PI * (end - 0.5 + n / (CAP_CORNERS - 1));
      return { x: x + BRUSH_RADIUS * Math.cos(angle), y: y + BRUSH_RADIUS * Math.sin(angle) };
    }),
  );
}

/** Paints or covers fog. A stroke is one command, so that one undo takes it back. */
export function FogPainter({ tool: { shape, revealed } }: { tool: FogTool }) {
  const { grid, scene, send } = useBoard();
  const [shown, show] = useState<readonly Point[][]>([]);
  const twoTaps = useTwoTaps();

  function asSent(point: Point): Point {
    const { x, y } = onMap(grid, point);
    return { x: rounded(x), y: rounded(y) };
  }

  function strokeFrom({ at: start }: Press): Gesture {
    // The keyboard's cursor stands for a whole cell.
    const margin = cursorAt(grid, start) ? 0.5 : 0;
    let trail = [start];
    let shapes = [sweep(start, start)];
    return {
      move(to) {
        const last = trail.at(-1) ?? start;
        if (distanceBetween(last, to) >= BRUSH_STEP) trail.push(to);
        if (trail.length > MOST_SHAPES) trail = trail.filter((_, n) => n % 2 === 0);
        shapes =
          shape === 'brush'
            ? trail.map((point, n) => sweep(point, trail[n + 1] ?? to))
            : [cornersOf(boxAround([start, to], margin))];
        show(shapes);
      },
      commit() {
        const painted = shapes.map((points) => points.map(asSent));
        void send({ type: 'fog.paint', scene: scene.id, shapes: painted, revealed });
        show([]);
      },
      cancel: () => show([]),
    };
  }

  useTool('fog', () => {
    if (scene.fog === 'none') return { tap() {} };
    if (shape === 'rectangle') return twoTaps(strokeFrom);
    return { keyboard: true, tap: (press) => strokeFrom(press).commit(), drag: strokeFrom };
  });
  return <Path data={pathData(shown)} fill={`${COLOUR.info}70`} listening={false} />;
}
