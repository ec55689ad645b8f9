import type Konva from 'konva';
import { memo, useCallback, useRef } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { useIsSelected, useUiState } from '#app/state/ui-state.ts';
import { boxAround, middleOf } from '#shared/geometry/box.ts';
import type { Grid, Point } from '#shared/grid/grid.ts';
import { cellsIn } from '#shared/table/map/zones/area.ts';
import { type ZoneView, zoneName, zonesIn } from '#shared/table/map/zones/zone.ts';
import { useBoard } from '../board-context.ts';
import { COLOUR, TEXT_FONT } from '../canvas/context.ts';
import { Group, Label, Path, Tag, Text } from '../konva.ts';
import { EdgedLine, Pinned, pathData, useOnCamera } from '../parts.tsx';
import { createPreviews } from '../previews.ts';
import { selectionHandlers } from '../selection.ts';
import { takePress } from '../tools/use-tool.ts';
import { LOOKS, TILE_PIXELS, tileOf } from './look.ts';

export function Zones() {
  const { scene, isGm, seat } = useBoard();
  const zones = useViews(useCallback((views) => views.find(zonesIn, scene.id), [scene.id]));
  const isSelecting = useUiState(({ tool }) => tool.type === 'select');
  return (
    <Group listening={isGm && seat.live && isSelecting}>
      {zones.map((zone) => (
        <ZoneNode key={zone.id} zone={zone} />
      ))}
    </Group>
  );
}

/** The id of a zone's node, by which its handles find it. */
export const nodeIdOf = (zone: string): string => `zone-${zone}`;

export const previews = createPreviews<ZoneView['id'], readonly Point[]>();

const ZoneNode = memo(function ZoneNode({ zone: stored }: { zone: ZoneView }) {
  const zone = { ...stored, points: previews.usePreview(stored.id) ?? stored.points };
  const object = { kind: 'zone', id: zone.id } as const;
  const isSelected = useIsSelected(object);

  function press(event: Konva.KonvaEventObject<PointerEvent>) {
    const { tap, menu } = selectionHandlers(object);
    // With a token selected, a plain tap on the ground moves it or deselects it.
    const selects = event.evt.shiftKey || useUiState.getState().selected.length === 0;
    takePress(selects ? { tap, menu } : { menu })(event);
  }

  return (
    <>
      {/* Only a selected zone is dragged, so that the map still pans from inside a large one. */}
      <Group id={nodeIdOf(zone.id)} draggable={isSelected && !zone.locked} onPointerDown={press}>
        <ZoneShape {...zone} isSelected={isSelected} />
      </Group>
      <ZoneLabel zone={zone} />
    </>
  );
});

type ZoneShapeProps = Pick<ZoneView, 'terrain' | 'points' | 'blocks' | 'hidden'> & {
  isSelected?: boolean;
};

/** A hidden zone is faint and dashed. One that is partly under fog is only its uncovered cells. */
export function ZoneShape({ terrain, points, blocks, hidden, isSelected }: ZoneShapeProps) {
  const { grid } = useBoard();
  const pattern = {
    // Konva takes a canvas here, though its types name only images.
    fillPatternImage: tileOf(terrain) as unknown as HTMLImageElement,
    fillPatternScale: { x: 1 / TILE_PIXELS, y: 1 / TILE_PIXELS },
  };
  if (blocks) return <Path data={cellsPath(grid, { points, blocks })} {...pattern} />;
  return (
    <EdgedLine
      closed
      points={points}
      colour={isSelected ? COLOUR.text : LOOKS[terrain].colour}
      width={isSelected ? 3 : 2}
      dash={hidden ? [8, 6] : []}
      opacity={hidden ? 0.6 : 1}
      {...pattern}
    />
  );
}

/** An SVG path around each of a zone's cells. */
function cellsPath(grid: Grid, area: Pick<ZoneView, 'points' | 'blocks'>): string {
  return pathData(cellsIn(grid, area).map((cell) => grid.outlineOf(cell)));
}

/** A zone that is narrower than this on screen has no label. */
const LABELLED_PIXELS = 44;

function ZoneLabel({ zone }: { zone: ZoneView }) {
  const { points, terrain, harm, hidden } = zone;
  const label = useRef<Konva.Label>(null);
  const { left, right } = boxAround(points);
  useOnCamera(({ scale }) => {
    label.current?.visible((right - left) * scale >= LABELLED_PIXELS);
    label.current?.offsetX(label.current.width() / 2).offsetY(label.current.height() / 2);
  });
  const notes = [harm?.dice, harm?.condition?.name, hidden && 'hidden'].filter(Boolean).join(' · ');
  return (
    <Pinned at={middleOf(boxAround(points))} listening={false}>
      <Label ref={label} opacity={0.9}>
        <Tag fill={COLOUR.plate} cornerRadius={4} />
        <Text
          {...TEXT_FONT}
          text={notes ? `${zoneName(zone)}\n${notes}` : zoneName(zone)}
          fontSize={11}
          lineHeight={1.15}
          padding={3}
          align="center"
          fill={LOOKS[terrain].colour}
        />
      </Label>
    </Pinned>
  );
}
