import type Konva from 'konva';
import { useLayoutEffect, useRef } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { useUiState } from '#app/state/ui-state.ts';
import { asId } from '#shared/engine/id.ts';
import { boxAround, middleOf } from '#shared/geometry/box.ts';
import { distanceBetween } from '#shared/geometry/segment.ts';
import { centreNear } from '#shared/grid/grid.ts';
import { Zone, type ZoneView } from '#shared/table/map/zones/zone.ts';
import { useBoard } from '../board-context.ts';
import { minus, plus } from '../geometry.ts';
import { moveSelection } from '../selection.ts';
import { TransformHandles } from '../transform-handles.tsx';
import { nodeIdOf, previews } from './zones.tsx';

/** The handles of the selected zones. */
export function ZoneHandles() {
  const selecting = useUiState(({ tool }) => tool.type === 'select');
  const selection = useUiState((ui) => ui.selection);
  const zones = useViews((views) =>
    selection.flatMap(({ kind, id }) => (kind === 'zone' && views.get(Zone, asId(id))) || []),
  );
  if (!selecting) return null;
  return zones
    .filter(({ locked }) => !locked)
    .map((zone) => <Handles key={zone.id} zone={zone} isAlone={selection.length === 1} />);
}

const UNMOVED = { x: 0, y: 0, scaleX: 1, scaleY: 1, rotation: 0, skewX: 0, skewY: 0 };

const reset = (node: Konva.Node) => void node.setAttrs(UNMOVED);
const TURNS = [0, 45, 90, 135, 180, 225, 270, 315];

/** Sends the drags of a zone's node, and resizes and turns it if nothing else is selected. */
function Handles({ zone, isAlone }: { zone: ZoneView; isAlone: boolean }) {
  const board = useBoard();
  const handles = useRef<Konva.Transformer>(null);
  const { id } = zone;
  const points = previews.usePreview(id) ?? zone.points;

  useLayoutEffect(() => {
    const node = handles.current?.getStage()?.findOne(`#${nodeIdOf(id)}`);
    if (!node) return undefined;
    // The handles do not notice when the points inside their node change.
    handles.current?.forceUpdate();
    node.on('dragend.handles', () => {
      const from = centreNear(board.grid, middleOf(boxAround(points)));
      const by = minus(centreNear(board.grid, plus(from, node.position())), from);
      reset(node);
      const moved = points.map((point) => plus(point, by));
      if (by.x || by.y) void previews.showUntil(moveSelection(board, by), [[id, moved]]);
    });
    return () => {
      node.off('.handles');
      reset(node);
    };
  }, [id, points, board]);

  function finish(node: Konva.Node, isCancelled: boolean) {
    const moved = points.map((point) => node.getTransform().point(point));
    const hasMoved = moved.some((point, n) => distanceBetween(point, points[n] ?? point) > 0.01);
    reset(node);
    if (!hasMoved || isCancelled) return;
    const answer = board.send({ type: 'zone.edit', zone: id, points: moved });
    void previews.showUntil(answer, [[id, moved]]);
  }

  return (
    <TransformHandles
      ref={handles}
      nodeId={nodeIdOf(id)}
      visible={isAlone}
      keepRatio={false}
      rotationSnaps={TURNS}
      onFinish={finish}
    />
  );
}
