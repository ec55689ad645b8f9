import type Konva from 'konva';
import { useRef, useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { placesHidden } from '#app/state/map-objects.ts';
import type { DrawTool } from '#app/state/ui-state.ts';
import { distanceBetween } from '#shared/geometry/segment.ts';
import { type Point, sameCell } from '#shared/grid/grid.ts';
import type { DrawingId } from '#shared/table/map/drawings/drawing.ts';
import { axisOf, type DrawnShape, isTemplate } from '#shared/table/map/drawings/shapes.ts';
import { useBoard } from '../board-context.ts';
import { camera, toScreen } from '../camera/camera.ts';
import type { Gesture, Press } from '../gestures/gesture.ts';
import { GRIP } from '../handle.tsx';
import { Group } from '../konva.ts';
import { between } from '../motion.ts';
import { useTemporary } from '../previews.ts';
import { thinned } from '../stroke.ts';
import { cursorAt, useTwoTaps } from '../tools/two-taps.ts';
import { useTool } from '../tools/use-tool.ts';
import { type Draft, previews, startTyping } from './changes.ts';
import { DRAWING_NODE } from './drawings.tsx';
import { Figure } from './figure.tsx';

export function DrawingTool({ tool }: { tool: DrawTool }) {
  return tool.nib === 'eraser' ? <Eraser /> : <Pen tool={tool} shape={tool.nib} />;
}

/** One stroke of the eraser is one command, and so one undo. */
function Eraser() {
  const { send } = useBoard();
  const node = useRef<Konva.Group>(null);

  function drawingAt(point: Point): DrawingId | undefined {
    const layer = node.current?.getStage()?.findOne(`.${DRAWING_NODE}`)?.getLayer();
    const shape = layer?.getIntersection(toScreen(point));
    return shape?.findAncestor(`.${DRAWING_NODE}`)?.getAttr('drawing');
  }

  function drag({ at }: Press): Gesture {
    const erased = new Map<DrawingId, 'erased'>();
    let last = at;
    return {
      move(to) {
        for (const id of pointsAlong(last, to).flatMap((point) => drawingAt(point) ?? []))
          erased.set(id, 'erased');
        previews.hold(erased);
        last = to;
      },
      commit() {
        if (erased.size === 0) return;
        void previews.showUntil(
          send({ type: 'drawing.erase', drawing: [...erased.keys()] }),
          erased,
        );
      },
      cancel: previews.letGo,
    };
  }

  useTool('draw', () => ({
    drag,
    tap(press) {
      const stroke = drag(press);
      stroke.move(press.at);
      stroke.commit();
    },
  }));
  return <Group ref={node} />;
}

/** Points that are close enough together to miss no line. */
function pointsAlong(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.ceil((2 * distanceBetween(from, to) * camera().scale) / GRIP));
  return Array.from({ length: steps + 1 }, (_, n) => between(from, to, n / steps));
}

function Pen({ tool, shape }: { tool: DrawTool; shape: DrawnShape }) {
  const { scene, grid, send } = useBoard();
  const [held, hold] = useState<Draft>();
  const [pending, showUntil] = useTemporary<{ draft: Draft }>();
  const twoTaps = useTwoTaps();
  const hidden = useViews((views) => placesHidden(views, scene.id, tool.hidden));
  const draftOf = (points: Point[]) => ({ shape, points, colour: tool.colour, hidden, text: '' });

  function add(points: Point[]) {
    const draft = draftOf(points);
    const answer = send({ type: 'drawing.add', scene: scene.id, ...draft, text: undefined });
    void showUntil(answer, { draft });
  }

  function drag({ at }: Press): Gesture {
    let points = [at];
    return {
      move(to) {
        if (shape === 'pen') points = [...points, to];
        else points = isTemplate(shape) ? axisOf(grid, at, to) : [at, to];
        hold(draftOf(points));
      },
      commit() {
        hold(undefined);
        if (shape === 'pen') add(thinned(points, 0.75 / camera().scale));
        else if (points.some((point) => !sameCell(point, at))) add(points);
      },
      cancel: () => hold(undefined),
    };
  }

  useTool('draw', () => {
    if (shape === 'text')
      return { keyboard: true, tap: ({ at }) => startTyping({ at, draft: draftOf([at]) }) };
    const handlers = twoTaps(drag);
    if (shape !== 'pen') return handlers;
    const dot = ({ x, y }: Point) =>
      add([
        { x, y },
        { x: x + 0.01, y },
      ]);
    return {
      ...handlers,
      tap: (press) => (cursorAt(grid, press.at) ? handlers.tap(press) : dot(press.at)),
    };
  });

  return (
    <Group listening={false}>
      {pending.map(({ key, draft }) => (
        <Figure key={key} draft={draft} />
      ))}
      {held && <Figure draft={held} />}
    </Group>
  );
}
