import { memo } from 'react';
import { openMenu } from '#app/state/ui-state.ts';
import { clamp } from '#shared/geometry/box.ts';
import { along } from '#shared/geometry/segment.ts';
import type { Point } from '#shared/grid/grid.ts';
import type { Wall, WallType } from '#shared/table/map/walls/wall.ts';
import { useBoard } from '../board-context.ts';
import { Glyph, Icons, useShowsIcons } from '../icons.tsx';
import { Group } from '../konva.ts';
import { useIsSelecting } from '../selection.ts';
import { takePress } from '../tools/use-tool.ts';
import { useChunksInView } from './nearby.ts';
import { WALL_COLOURS } from './walls.tsx';

const AJAR = 'M4 5V-5H-4V5M-4-5L1-3V7L-4 5';

const GLYPHS: Partial<Record<WallType, string>> = {
  open: AJAR,
  'open-locked': AJAR,
  'open-secret': AJAR,
  closed: 'M-4 5V-5H4V5ZM1.5 0V1',
  locked: 'M-4 5V-1H4V5ZM-2.5-1V-3A2.5 2.5 0 0 1 2.5-3V-1',
  secret: 'M3-4C-5-8-5-1 0 0S5 8-3 4',
};

/** The icons that open and close doors. */
export function Doors() {
  return useShowsIcons() && <DoorsInView />;
}

function DoorsInView() {
  const { seat, scene } = useBoard();
  const selecting = useIsSelecting();
  const icons = iconsOf(useChunksInView(scene.id).flatMap(({ walls }) => walls));
  return (
    <Icons
      sizeAt={(scale) => clamp(scale / 40, 0.7, 1.4)}
      listening={selecting && seat.viewer.role !== 'spectator'}
    >
      {[...icons].map(([spot, icon]) => (
        <Door key={spot} {...icon} />
      ))}
    </Icons>
  );
}

interface DoorIcon extends Point {
  readonly type: WallType;
}

/** A door that lies in two chunks gets one icon. */
function iconsOf(walls: readonly Wall[]): Map<string, DoorIcon> {
  const icons = walls
    .filter((wall) => GLYPHS[wall[4]])
    .map((wall) => ({ ...along(wall, 0.5), type: wall[4] }));
  return new Map(
    icons.map((icon) => [`${Math.round(icon.x * 2)},${Math.round(icon.y * 2)}`, icon]),
  );
}

const Door = memo(({ x, y, type }: DoorIcon) => {
  const { scene, send } = useBoard();
  const tap = () => void send({ type: 'door.use', scene: scene.id, at: { x, y } });
  return (
    <Group x={x} y={y} onPointerDown={takePress({ tap, menu: () => openMenu({ at: { x, y } }) })}>
      <Glyph path={GLYPHS[type] ?? ''} colour={WALL_COLOURS[type]} />
    </Group>
  );
});
