import { useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { announce } from '#app/announcements/announce.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useShortcut } from '#app/keyboard/use-shortcut.ts';
import {
  distanceBetween,
  distanceTo,
  endpointsOf,
  lengthOf,
  nearestOn,
  rounded,
} from '#shared/geometry/segment.ts';
import { type Point, sameCell } from '#shared/grid/grid.ts';
import { type Wall, type WallType, wallKey } from '#shared/table/map/walls/wall.ts';
import { type Board, useBoard } from '../board-context.ts';
import { camera } from '../camera/camera.ts';
import { nearest, onMap } from '../geometry.ts';
import { Dot, GRIP, Handle } from '../handle.tsx';
import { Group } from '../konva.ts';
import { EdgedLine, Pinned } from '../parts.tsx';
import { useHover } from '../tools/pointer.ts';
import { cursorAt } from '../tools/two-taps.ts';
import { useTool } from '../tools/use-tool.ts';
import { pickedWall, type WallTool, wallsNear } from './nearby.ts';
import { pickWall, WALL_COLOURS } from './walls.tsx';

/** In cells. From a cell's centre this reaches its sides, but not its corners. */
const CURSOR_REACH = 0.55;

/**
 * A wall's end if one is near, and otherwise the nearest corner of a cell. A door or window that is
 * drawn over a wall keeps to that wall, even one that is off the grid.
 */
function snapped({ seat, scene, grid }: Board, { snaps, draws }: WallTool, point: Point): Point {
  const cursor = snaps ? cursorAt(grid, point) : undefined;
  const at = onMap(grid, (cursor && grid.outlineOf(cursor)[0]) ?? point);
  const reach = GRIP / 2 / camera().scale;
  const walls = wallsNear(seat.views, scene.id, at, reach);
  const away = (other: Point) => distanceBetween(other, at);
  const tip = snaps && nearest(walls.flatMap(endpointsOf), away, reach);
  const free = (snaps && nearest(grid.outlineOf(grid.cellAt(at)), away)) || at;
  const isOpening = draws === 'window' || draws === 'closed';
  const base = isOpening && nearest(walls, (wall) => distanceTo(wall, at), reach);
  const anchor = tip || (base ? nearestOn(base, free) : free);
  return { x: rounded(anchor.x), y: rounded(anchor.y) };
}

const wallBetween = (a: Point, b: Point, type: WallType): Wall => [a.x, a.y, b.x, b.y, type];

export function WallsTool({ tool }: { tool: WallTool }) {
  const { draws } = tool;
  if (draws === 'nothing') return <Editing tool={tool} />;
  return <Building key={draws} tool={tool} type={draws} />;
}

/** A drag draws one wall. Taps draw from corner to corner, until the last is tapped again. */
function Building({ tool, type }: { tool: WallTool; type: WallType }) {
  const board = useBoard();
  const snap = (at: Point) => snapped(board, tool, at);
  const [corner, setCorner] = useState<Point>();
  const [dragged, setDragged] = useState<Point>();
  const hovered = useHover(useShallow(({ at }) => at && snap(at)));

  function build(from: Point, to: Point): boolean {
    if (sameCell(from, to)) return false;
    const add = [wallBetween(from, to, type)];
    void board.send({ type: 'walls.edit', scene: board.scene.id, add });
    return true;
  }
  function stop() {
    setCorner(undefined);
    setDragged(undefined);
  }
  useTool('walls', () => ({
    keyboard: true,
    tap({ at }) {
      const goesOn = !corner || build(corner, snap(at));
      setCorner(goesOn ? snap(at) : undefined);
      announce(goesOn ? 'Corner placed.' : 'Finished.');
    },
    drag({ at }) {
      const from = snap(at);
      let to = from;
      setCorner(from);
      return {
        move(point) {
          to = snap(point);
          setDragged(to);
        },
        commit() {
          build(from, to);
          stop();
        },
        cancel: stop,
      };
    },
  }));

  const ends = [corner, dragged ?? hovered].flatMap((end) => end ?? []);
  return (
    <Group listening={false}>
      <EdgedLine points={ends} colour={WALL_COLOURS[type]} width={5} />
      {ends.map((end, n) => (
        <Pinned key={n === 0 ? 'from' : 'to'} at={end}>
          <Dot colour={WALL_COLOURS[type]} />
        </Pinned>
      ))}
    </Group>
  );
}

/** The walls' own nodes take a pointer's tap. Enter goes through the walls around the cursor. */
function Editing({ tool }: { tool: WallTool }) {
  const { seat, scene, grid, send } = useBoard();
  const picked = useViews((views) => pickedWall(views, scene.id, tool));
  useTool('walls', () => ({
    keyboard: true,
    tap({ at }) {
      if (!cursorAt(grid, at)) return pickWall(undefined);
      const around = wallsNear(seat.views, scene.id, at, CURSOR_REACH).filter(
        (wall) => distanceTo(wall, at) <= CURSOR_REACH,
      );
      const current = around.findIndex((wall) => picked && wallKey(wall) === wallKey(picked));
      const next = around[(current + 1) % around.length];
      pickWall(next);
      announce(next ? `Selected: ${next[4]}.` : 'There is no wall at this cell.');
    },
  }));
  useShortcut(
    'remove',
    () => picked && void send({ type: 'walls.edit', scene: scene.id, remove: [picked] }),
    picked !== undefined,
  );
  return picked && <Picked key={picked.join()} tool={tool} wall={picked} />;
}

function Picked({ tool, wall }: { tool: WallTool; wall: Wall }) {
  const board = useBoard();
  const [moved, setMoved] = useState<Wall>();
  const [a, b] = endpointsOf(wall);
  const type = wall[4];
  async function replace(next: Wall) {
    if (lengthOf(next) > 0 && wallKey(next) !== wallKey(wall)) {
      const scene = board.scene.id;
      const { ok } = await board.send({ type: 'walls.edit', scene, remove: [wall], add: [next] });
      if (ok) pickWall(next);
    }
    setMoved(undefined);
  }
  const handleAt = (end: Point, wallTo: (to: Point) => Wall) => (
    <Handle
      at={end}
      colour={WALL_COLOURS[type]}
      snap={(to) => snapped(board, tool, to)}
      onMove={(to) => setMoved(wallTo(to))}
      onDrop={(to) => void replace(wallTo(to))}
    />
  );
  return (
    <>
      <EdgedLine
        points={endpointsOf(moved ?? wall)}
        colour={WALL_COLOURS[type]}
        width={5}
        listening={false}
      />
      {handleAt(a, (to) => wallBetween(to, b, type))}
      {handleAt(b, (to) => wallBetween(a, to, type))}
    </>
  );
}
