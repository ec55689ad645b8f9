import { useEffect, useRef, useState } from 'react';
import { announce } from '#app/announcements/announce.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useUiState } from '#app/state/ui-state.ts';
import { useDistance } from '#app/state/use-unit.ts';
import type { SeatId } from '#shared/engine/viewer.ts';
import { feetAlong, MOST_WAYPOINTS } from '#shared/geometry/polyline.ts';
import { centreNear, type Point, sameCell } from '#shared/grid/grid.ts';
import { Seat } from '#shared/table/core/seats/seat.ts';
import { useBoard, useSeatEvent } from '../board-context.ts';
import { COLOUR } from '../canvas/context.ts';
import { colourOfSeat } from '../effects/ping.ts';
import { Circle, Group } from '../konva.ts';
import { Caption, EdgedLine, Pinned } from '../parts.tsx';
import { useTool } from '../tools/use-tool.ts';

interface Laid {
  readonly by: SeatId;
  readonly points: readonly Point[];
}

/** In pixels. A ruler's length shows above a fingertip. */
const LIFT = 28;

/** The rulers on the map, at most one for each seat. */
export function Rulers() {
  const { seat, scene } = useBoard();
  const measuring = useUiState(({ tool }) => tool.type === 'ruler');
  const [others, setOthers] = useState<readonly Laid[]>([]);
  useSeatEvent('signal', (signal, by) => {
    if (signal.type !== 'ruler' || signal.scene !== scene.id) return;
    setOthers((laid) => [...laid.filter((one) => one.by !== by), { by, points: signal.points }]);
  });
  useSeatEvent('status', () => setOthers([]));
  useSeatEvent('presence', ({ seats }) =>
    setOthers((laid) => laid.filter(({ by }) => seats.includes(by))),
  );
  return (
    <Group listening={false}>
      {others.map((laid) => (
        <Ruler key={laid.by} {...laid} />
      ))}
      {measuring && seat.viewer.seat && <OwnRuler by={seat.viewer.seat} />}
    </Group>
  );
}

/** A tap adds a waypoint and a tap on the end clears. A drag from the end adds a leg. */
function OwnRuler({ by }: Pick<Laid, 'by'>) {
  const { seat, scene, grid } = useBoard();
  const distance = useDistance();
  const [points, setPoints] = useState<Laid['points']>([]);
  const laid = useRef(points);
  useEffect(
    () => () => {
      if (laid.current.length > 0) seat.signal({ type: 'ruler', scene: scene.id, points: [] });
    },
    [seat, scene.id],
  );

  function lay(next: Laid['points']) {
    laid.current = next;
    setPoints(next);
    seat.signal({ type: 'ruler', scene: scene.id, points: next });
  }
  const snap = (at: Point) => centreNear(grid, at);
  const endsAt = (at: Point) => laid.current.slice(-1).some((end) => sameCell(end, snap(at)));
  const extend = (start: Laid['points'], at: Point) =>
    lay([...start.slice(0, MOST_WAYPOINTS - 1), snap(at)]);
  useTool('ruler', () => ({
    keyboard: true,
    tap({ at }) {
      if (endsAt(at)) lay([]);
      else extend(laid.current, at);
      announce(`${distance(feetAlong(grid, laid.current))}.`);
    },
    drag({ at }) {
      const before = laid.current;
      const fixed = endsAt(at) ? before : [snap(at)];
      return {
        move(to) {
          if (!endsAt(to)) extend(fixed, to);
        },
        commit: () => lay(laid.current),
        cancel: () => lay(before),
      };
    },
  }));
  return <Ruler by={by} points={points} />;
}

function Ruler({ by, points }: Laid) {
  const board = useBoard();
  const distance = useDistance();
  const name = useViews((views) => views.get(Seat, by)?.name);
  const end = points.at(-1);
  if (!end) return null;
  const colour = colourOfSeat(board, by);
  const owner = by === board.seat.viewer.seat || !name ? [] : [name];
  const waypoints = new Map(points.map((point) => [`${point.x},${point.y}`, point]));
  return (
    <>
      <EdgedLine points={points} colour={colour} width={3} />
      {[...waypoints].map(([key, point]) => (
        <Pinned key={key} at={point}>
          <Circle radius={5} fill={COLOUR.text} stroke={colour} strokeWidth={2} />
        </Pinned>
      ))}
      <Caption
        at={end}
        lines={[distance(feetAlong(board.grid, points)), ...owner]}
        size={14}
        lift={LIFT}
      />
    </>
  );
}
