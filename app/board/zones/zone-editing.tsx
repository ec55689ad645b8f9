import type Konva from 'konva';
import { useLayoutEffect, useRef, useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { placesHidden } from '#app/state/map-objects.ts';
import { useUiState, type ZoneTool } from '#app/state/ui-state.ts';
import { useDistance } from '#app/state/use-unit.ts';
import { asId } from '#shared/engine/id.ts';
import { boxAround, cornersOf, middleOf } from '#shared/geometry/box.ts';
import { distanceBetween } from '#shared/geometry/segment.ts';
import type { Grid, Point } from '#shared/grid/grid.ts';
import { centreNear } from '#shared/grid/grid.ts';
import { axisOf, contourOf } from '#shared/table/map/drawings/shapes.ts';
import { withEdge } from '#shared/table/map/zones/area.ts';
import { Zone, type ZoneView } from '#shared/table/map/zones/zone.ts';
import { useBoard } from '../board-context.ts';
import { camera } from '../camera/camera.ts';
import { Group } from '../konva.ts';
import { Caption } from '../parts.tsx';
import { moveSelection } from '../selection.ts';
import { thinned } from '../stroke.ts';
import { useHover } from '../tools/pointer.ts';
import { useTool } from '../tools/use-tool.ts';
import { TransformHandles } from '../transform-handles.tsx';
import { useAddZone } from './make-zone.tsx';
import { nodeIdOf, previews, ZoneShape } from './zones.tsx';

/** The GM's zone tool, and the handles of the selected zones. */
export function ZoneEditing() {
  const tool = useUiState((ui) => ui.tool);
  const selection = useUiState((ui) => ui.selection);
  const zones = useViews((views) =>
    selection.flatMap(({ kind, id }) => (kind === 'zone' && views.get(Zone, asId(id))) || []),
  );
  if (tool.type === 'zone') return <ZoneDraft key={tool.shape} tool={tool} />;
  if (tool.type !== 'select') return null;
  return zones
    .filter(({ locked }) => !locked)
    .map((zone) => <ZoneHandles key={zone.id} zone={zone} isAlone={selection.length === 1} />);
}

/** A rectangle covers whole cells, and a circle has a whole radius, as a template does. */
function outlineOf(grid: Grid, shape: ZoneTool['shape'], marks: readonly Point[]): Point[] {
  const [first, last] = [marks[0], marks.at(-1)];
  if (!first || !last) return [];
  if (shape === 'pen') return thinned([...marks], 1 / camera().scale);
  if (shape === 'circle') return withEdge(contourOf({ shape, points: axisOf(grid, first, last) }));
  const centres = [first, last].map((at) => centreNear(grid, at));
  const { left, top, right, bottom } = boxAround(centres);
  // Among hexes, half a cell would end on the next row's centres.
  const pad = grid.outlineOf({ x: 0, y: 0 }).length === 4 ? 0.5 : 0.45;
  return cornersOf({ left: left - pad, top: top - pad, right: right + pad, bottom: bottom + pad });
}

/** A tap this near a freehand outline's first or last corner ends it. */
const CLOSING_CELLS = 0.4;

/** A zone is drawn with one drag, or by taps, which the keyboard can make too. */
function ZoneDraft({ tool }: { tool: ZoneTool }) {
  const { grid, scene } = useBoard();
  const add = useAddZone();
  const { shape, terrain } = tool;
  const hidden = useViews((views) => placesHidden(views, scene.id, tool.hidden));
  const [tapped, setTapped] = useState<readonly Point[]>([]);
  const [dragged, setDragged] = useState<readonly Point[]>([]);
  const hover = useHover(({ at }) => (tapped.length > 0 ? at : null));

  function finish(marks: readonly Point[]) {
    const points = outlineOf(grid, shape, marks);
    setTapped([]);
    setDragged([]);
    if (points.length < 3) return;
    void add({ type: 'zone.add', scene: scene.id, points, terrain, hidden });
  }

  useTool('zone', () => ({
    keyboard: true,
    tap({ at }) {
      const isNear = (end?: Point) => end && distanceBetween(end, at) < CLOSING_CELLS;
      if (shape !== 'pen' && tapped.length > 0) finish([...tapped, at]);
      else if (tapped.length >= 3 && [tapped[0], tapped.at(-1)].some(isNear)) finish(tapped);
      else setTapped([...tapped, at]);
    },
    drag({ at }) {
      let marks = [at];
      setTapped([]);
      return {
        move(to) {
          marks = shape === 'pen' ? [...marks, to] : [at, to];
          setDragged(marks);
        },
        commit: () => finish(marks),
        cancel: () => setDragged([]),
      };
    },
  }));

  const distance = useDistance();
  const points = outlineOf(grid, shape, [...dragged, ...tapped, ...(hover ? [hover] : [])]);
  if (points.length === 0) return null;
  const { left, top, right, bottom } = boxAround(points);
  const feet = (cells: number) => Math.round(cells) * scene.feetPerCell;
  const size =
    shape === 'circle'
      ? `${distance(feet((right - left) / 2))} radius`
      : `${distance(feet(right - left))} × ${distance(feet(bottom - top))}`;
  const next = tapped.length > 0 ? [NEXT_TAP[shape]] : [];
  return (
    <Group listening={false}>
      <ZoneShape terrain={terrain} points={points} hidden={hidden} />
      <Caption at={{ x: (left + right) / 2, y: top }} lines={[size, ...next]} lift={6} />
    </Group>
  );
}

const NEXT_TAP = {
  rectangle: 'Now the opposite corner',
  circle: 'Now its edge',
  pen: 'Mark each corner, then the first again',
};

const UNMOVED = { x: 0, y: 0, scaleX: 1, scaleY: 1, rotation: 0, skewX: 0, skewY: 0 };

const reset = (node: Konva.Node) => void node.setAttrs(UNMOVED);
const TURNS = [0, 45, 90, 135, 180, 225, 270, 315];

/** Sends the drags of a zone's node, and resizes and turns it if nothing else is selected. */
function ZoneHandles({ zone, isAlone }: { zone: ZoneView; isAlone: boolean }) {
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
      const to = centreNear(board.grid, { x: from.x + node.x(), y: from.y + node.y() });
      const by = { x: to.x - from.x, y: to.y - from.y };
      reset(node);
      const moved = points.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }));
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
