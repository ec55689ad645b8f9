import { memo } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { selectObjects, setTool, useIsSelected, useUiState } from '#app/state/ui-state.ts';
import { clamp, holds } from '#shared/geometry/box.ts';
import type { Grid, Point } from '#shared/grid/grid.ts';
import { type Light, lightsIn } from '#shared/table/map/lights/light.ts';
import { type Board, useBoard } from '../board-context.ts';
import { COLOUR } from '../canvas/context.ts';
import { minus, onMap, plus } from '../geometry.ts';
import type { Gesture, PressHandlers } from '../gestures/gesture.ts';
import { GRIP } from '../handle.tsx';
import { Glyph, Icons, useShowsIcons } from '../icons.tsx';
import { Circle, Group, Line } from '../konva.ts';
import { createPreviews } from '../previews.ts';
import { isSelected, moveSelection, selectionHandlers, useIsSelecting } from '../selection.ts';
import { takePress } from '../tools/use-tool.ts';
import { useBoxInView } from '../walls/nearby.ts';
import { glyphOf } from './glyphs.ts';

/** Lights stand at the centres of a finer grid, so never on a wall along the map's own. */
const SPOTS_PER_CELL = 3;

export function spotNear(grid: Grid, at: Point): Point {
  const snap = (value: number) => (Math.floor(value * SPOTS_PER_CELL) + 0.5) / SPOTS_PER_CELL;
  return onMap(grid, { x: snap(at.x), y: snap(at.y) });
}

const previews = createPreviews<Light['id'], Point>();

export const useShownPlace = ({ id, at }: Light): Point => previews.usePreview(id) ?? at;

/** The GM's icons outside the Lights tool. They lie under the tokens, and by day only the selected ones show. */
export function RestingLights() {
  const { scene } = useBoard();
  const isPlacing = useUiState(({ tool }) => tool.type === 'light');
  const selecting = useIsSelecting();
  const isNear = useShowsIcons();
  if (isPlacing) return null;
  return <LightIcons faint all={isNear && scene.time !== 'day'} listening={selecting} />;
}

interface LightIconsProps {
  /** Otherwise only the selected ones show. */
  all: boolean;
  /** Small and see-through, so that they are not taken for tokens. */
  faint?: boolean;
  listening: boolean;
}

export function LightIcons({ all, faint, listening }: LightIconsProps) {
  const { scene } = useBoard();
  const inView = useBoxInView();
  const selection = useUiState((ui) => ui.selection);
  const lights = useViews((views) => {
    const selected = new Set(selection.map(({ id }) => id));
    return views
      .find(lightsIn, scene.id)
      .filter(({ id, at }) => selected.has(id) || (all && holds(inView, at)));
  });
  return (
    <Icons
      sizeAt={(scale) => (faint ? 0.8 : clamp(scale / 40, 0.8, 1.4))}
      listening={listening}
      opacity={faint ? 0.55 : 1}
    >
      {lights.map((light) => (
        <LightIcon key={light.id} light={light} />
      ))}
    </Icons>
  );
}

/** Selecting something switches to the Select tool, so this switches back to the Lights tool. */
function keepingTool(select: () => void): void {
  const { tool } = useUiState.getState();
  select();
  if (tool.type === 'light') setTool(tool);
}

const refOf = ({ id }: Light) => ({ kind: 'light', id }) as const;

function dragSelection(board: Board, lead: Light): Gesture {
  const { seat, scene, grid } = board;
  if (!isSelected(refOf(lead))) keepingTool(() => selectObjects([refOf(lead)]));
  const lights = seat.views.find(lightsIn, scene.id).filter((light) => isSelected(refOf(light)));
  let by = { x: 0, y: 0 };
  const places = () => lights.map(({ id, at }) => [id, plus(at, by)] as const);
  return {
    move(to) {
      by = minus(spotNear(grid, to), lead.at);
      previews.hold(places());
    },
    commit() {
      if (Math.hypot(by.x, by.y) < 0.01) previews.letGo();
      else void previews.showUntil(moveSelection(board, by), places());
    },
    cancel: previews.letGo,
  };
}

/** A tap switches a light, as it opens a door. With Shift or the Lights tool it selects it. */
function handlersOf(board: Board, light: Light, shift: boolean): Partial<PressHandlers> {
  const { tap: select, menu } = selectionHandlers(refOf(light));
  const drag = () => dragSelection(board, light);
  const { tool, selected } = useUiState.getState();
  // With a token selected, a plain tap on the ground moves it or deselects it.
  if (!shift && tool.type === 'select' && selected.length > 0) return { drag, menu };
  return {
    tap(press) {
      if (shift || tool.type !== 'select') keepingTool(() => select(press));
      else void board.send({ type: 'light.switch', lights: [light.id], on: !light.on });
    },
    drag,
    menu,
  };
}

/** One that is off is struck through, and a hidden one has a dashed ring. */
const LightIcon = memo(function LightIcon({ light }: { light: Light }) {
  const board = useBoard();
  const { preset, on, hidden, colour } = light;
  const { x, y } = useShownPlace(light);
  const selected = useIsSelected(refOf(light));
  return (
    <Group
      x={x}
      y={y}
      onPointerDown={(event) => takePress(handlersOf(board, light, event.evt.shiftKey))(event)}
    >
      <Circle
        radius={GRIP / 2 + 1}
        stroke={selected ? COLOUR.text : COLOUR.warning}
        strokeEnabled={selected || hidden}
        dash={hidden ? [4, 3] : []}
        perfectDrawEnabled={false}
      />
      <Glyph path={glyphOf(preset)} colour={on && !hidden ? colour : COLOUR.muted} />
      {!on && <Line points={[-7, 7, 7, -7]} stroke={COLOUR.muted} strokeWidth={1.5} />}
    </Group>
  );
});
