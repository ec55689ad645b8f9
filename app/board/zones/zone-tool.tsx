import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { placesHidden } from '#app/state/map-objects.ts';
import { useUiState, type ZoneTool } from '#app/state/ui-state.ts';
import { useDistance } from '#app/state/use-unit.ts';
import { boxAround, cornersOf } from '#shared/geometry/box.ts';
import { distanceBetween } from '#shared/geometry/segment.ts';
import type { Grid, Point } from '#shared/grid/grid.ts';
import { centreNear } from '#shared/grid/grid.ts';
import { axisOf, contourOf } from '#shared/table/map/drawings/shapes.ts';
import { withEdge } from '#shared/table/map/zones/area.ts';
import { useBoard } from '../board-context.ts';
import { camera } from '../camera/camera.ts';
import { Group } from '../konva.ts';
import { Caption } from '../parts.tsx';
import { thinned } from '../stroke.ts';
import { useHover } from '../tools/pointer.ts';
import { useTool } from '../tools/use-tool.ts';
import { useAddZone } from './make-zone.tsx';
import { ZoneShape } from './zones.tsx';

export function ZoneDrawing() {
  const tool = useUiState((ui) => ui.tool);
  return tool.type === 'zone' && <ZoneDraft key={tool.shape} tool={tool} />;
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
