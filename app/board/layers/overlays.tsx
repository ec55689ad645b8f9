import { useAll, useViews } from '#app/connection/use-views.ts';
import { useUiState } from '#app/state/ui-state.ts';
import type { Cell } from '#shared/grid/grid.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import { useBoard } from '../board-context.ts';
import { COLOUR } from '../canvas/context.ts';
import { Group, Line } from '../konva.ts';
import { between } from '../motion.ts';
import { Caption, EdgedLine, flat } from '../parts.tsx';

/** The lines that a game's rules draw on the map. */
export function Markings() {
  const { scene } = useBoard();
  const markings = useAll('marking').filter((marking) => marking.scene === scene.id);
  return markings.map(({ id, from, to, label, colour }) => (
    <Group key={id} listening={false}>
      <Line
        points={flat([from, to])}
        stroke={colour}
        strokeWidth={16}
        strokeScaleEnabled={false}
        opacity={0.35}
      />
      <EdgedLine points={[from, to]} colour={colour} width={4} />
      {/* Its ends are often off the screen, and its middle is often beside a token. */}
      <Caption at={between(from, to, 0.25)} lines={[label]} size={12} />
    </Group>
  ));
}

/** Outlines a cell, under a caption. */
export function CellMark({ cell, lines, colour }: { cell: Cell; lines: string[]; colour: string }) {
  const { grid } = useBoard();
  const { x, y } = grid.centreOf({ cell, size: 1 });
  return (
    <Group listening={false}>
      <EdgedLine closed points={grid.outlineOf(cell)} colour={colour} width={2} />
      <Caption at={{ x, y: y - 0.65 }} lines={lines} colour={colour} size={12} />
    </Group>
  );
}

/** Shown while the GM prepares a scene, or chooses the spot. */
export function Entrance() {
  const { scene } = useBoard();
  const staged = useViews((views) => tableOf(views).stage === scene.id);
  const choosing = useUiState(({ tool }) => tool.type === 'entrance');
  if (staged && !choosing) return null;
  return <CellMark cell={scene.entrance} lines={['Party arrives']} colour={COLOUR.success} />;
}

/** The cell where the arrow keys have moved the tool. */
export function Cursor() {
  const { grid } = useBoard();
  const cursor = useUiState((ui) => ui.cursor);
  if (!cursor) return null;
  const points = grid.outlineOf(cursor);
  return <EdgedLine closed listening={false} points={points} colour={COLOUR.text} width={3} />;
}
