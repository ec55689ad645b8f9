import type Konva from 'konva';
import { memo, type RefObject, useRef } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { useUiState } from '#app/state/ui-state.ts';
import { sum } from '#shared/dice/die.ts';
import { type Box, boxAround, clamp, holds } from '#shared/geometry/box.ts';
import { distanceTo } from '#shared/geometry/segment.ts';
import { Picture } from '#shared/table/map/scenes/picture.ts';
import { WALL_TYPES, type Wall, type WallType } from '#shared/table/map/walls/wall.ts';
import { useBoard } from '../board-context.ts';
import { toMap } from '../camera/camera.ts';
import { COLOUR } from '../canvas/context.ts';
import { nearest } from '../geometry.ts';
import { GRIP } from '../handle.tsx';
import { Group, Path } from '../konva.ts';
import { useOnCamera } from '../parts.tsx';
import { takePress } from '../tools/use-tool.ts';
import { useChunksInView } from './nearby.ts';

const SECRET = '#d3a6ff';
const RESTING_WALL = '#5b6580';
/** Stroking more walls than this takes longer than copying a bitmap of them. */
const MOST_UNCACHED = 400;
/** In pixels. */
const CACHE_MARGIN = 300;

export const WALL_COLOURS: Record<WallType, string> = {
  wall: COLOUR.text,
  window: COLOUR.info,
  open: COLOUR.success,
  'open-locked': COLOUR.danger,
  'open-secret': SECRET,
  closed: COLOUR.warning,
  locked: COLOUR.danger,
  secret: SECRET,
};

/** Selects a wall to edit. Unlike `setTool`, it leaves the keyboard cursor where it is. */
export const pickWall = (picked: Wall | undefined) =>
  useUiState.setState(({ tool }) => (tool.type === 'walls' ? { tool: { ...tool, picked } } : {}));

/** An uploaded map already shows its walls, so they are drawn over it only while being edited. */
export function Walls() {
  const { scene } = useBoard();
  const draws = useUiState(({ tool }) => tool.type === 'walls' && tool.draws);
  const isUploaded = useViews((views) => views.get(Picture, scene.id) !== undefined);
  if (isUploaded && !draws) return null;
  return <WallsInView editing={Boolean(draws)} pickable={draws === 'nothing'} />;
}

/** A chunk's walls share a few paths, since a node for each of 2,000 walls makes panning slow. */
function WallsInView({ editing, pickable }: { editing: boolean; pickable: boolean }) {
  const chunks = useChunksInView(useBoard().scene.id);
  const group = useRef<Konva.Group>(null);
  const isCrowded = sum(chunks.map(({ walls }) => walls.length)) > MOST_UNCACHED;
  useOnCamera(({ scale }) => {
    const width = Math.min(3, scale / 12);
    for (const path of group.current?.find<Konva.Path>('Path') ?? []) {
      path.strokeWidth((path.hasName('edge') ? width + 2 : width) / scale);
      path.hitStrokeWidth(GRIP / scale);
    }
  });
  useCachedWhilePanning(group, isCrowded);
  return (
    <Group ref={group}>
      <Group listening={pickable}>
        {chunks.map(({ id, walls }) => (
          <Edges key={id} walls={walls} />
        ))}
      </Group>
      <Group listening={false}>
        {chunks.map(({ id, walls }) => (
          <Cores key={id} walls={walls} editing={editing} />
        ))}
      </Group>
    </Group>
  );
}

/** Draws a group from a bitmap of the view and its surroundings, which each render replaces. */
function useCachedWhilePanning(group: RefObject<Konva.Group | null>, wanted: boolean): void {
  let cached: { readonly box: Box; readonly scale: number } | undefined;
  useOnCamera((view) => {
    const { scale, extent, zooming } = view;
    // Konva caches nothing of a group that a snapshot has replaced.
    if (!wanted || zooming || !group.current?.isVisible()) {
      if (group.current?.isCached()) group.current.clearCache();
      cached = undefined;
      return;
    }
    const cornersAt = (margin: number) =>
      [
        { x: -margin, y: -margin },
        { x: view.width + margin, y: view.height + margin },
      ].map((pixel) => {
        const { x, y } = toMap(pixel, view);
        return { x: clamp(x, -1, extent.right + 1), y: clamp(y, -1, extent.bottom + 1) };
      });
    const known = cached?.scale === scale && cached.box;
    if (known && cornersAt(0).every((corner) => holds(known, corner))) return;
    const box = boxAround(cornersAt(CACHE_MARGIN));
    const [x, y] = [Math.floor(box.left), Math.floor(box.top)];
    group.current?.cache({
      x,
      y,
      width: box.right - x + 1,
      height: box.bottom - y + 1,
      pixelRatio: scale * devicePixelRatio,
      hitCanvasPixelRatio: scale,
    });
    cached = { box, scale };
  });
}

const Edges = memo(({ walls }: { walls: readonly Wall[] }) => (
  <Strokes
    walls={walls}
    stroke={COLOUR.dark}
    name="edge"
    onPointerDown={takePress({
      tap: ({ at }) => pickWall(nearest(walls, (wall) => distanceTo(wall, at))),
    })}
  />
));

const Cores = memo(({ walls, editing }: { walls: readonly Wall[]; editing: boolean }) =>
  WALL_TYPES.map((type) => {
    const ofType = walls.filter((wall) => wall[4] === type);
    const colour = type === 'wall' && !editing ? RESTING_WALL : WALL_COLOURS[type];
    return ofType.length > 0 && <Strokes key={type} walls={ofType} stroke={colour} />;
  }),
);

function Strokes({ walls, ...props }: Konva.ShapeConfig & { walls: readonly Wall[] }) {
  const data = walls.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join('');
  return <Path data={data} lineCap="square" fillEnabled={false} {...props} />;
}
