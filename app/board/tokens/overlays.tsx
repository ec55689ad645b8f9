import { Fragment } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { type Tool, useUiState } from '#app/state/ui-state.ts';
import { useDistance, useUnit } from '#app/state/use-unit.ts';
import type { Point } from '#shared/grid/grid.ts';
import { pathTo } from '#shared/grid/walk.ts';
import { FOE_COLOUR } from '#shared/rangers/colours.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';
import { heightText } from '#shared/table/map/tokens/settings.ts';
import { useBoard } from '../board-context.ts';
import { isHole } from '../border.ts';
import { toScreen } from '../camera/camera.ts';
import { COLOUR } from '../canvas/context.ts';
import { Circle, Group, Path } from '../konva.ts';
import { Caption, EdgedLine, Painted, Pinned, pathData } from '../parts.tsx';
import { appearanceOf } from '../sprites/appearance.ts';
import { paintFace } from '../sprites/face.ts';
import { useHover } from '../tools/pointer.ts';
import type { Route } from './moves.ts';
import { useTokens } from './tokens-context.tsx';

/** Where a token's caption goes. */
const above = ({ x, y }: Point, size: number) => ({ at: { x, y: y - size / 2 }, lift: 8 });

/** Where the selected token can move, or the chosen action can be aimed. */
export function Reach() {
  const { area, reach } = useTokens();
  const border = (area ?? reach)?.border;
  if (!border) return null;
  // A line around each token in the way would read as a selection.
  const data = pathData(border.filter((loop) => !isHole(loop)));
  const line = { data, lineJoin: 'round', strokeScaleEnabled: false } as const;
  return (
    <Group listening={false}>
      <Path data={pathData(border)} fill="#38a8ff30" />
      <Path {...line} stroke="#1d5fd8" strokeWidth={4} />
      <Path {...line} stroke="#dbeafe" strokeWidth={1.5} />
    </Group>
  );
}

function useRoutes(): Route[] {
  const { route, others } = useStore(useTokens().moves.store);
  return [...others.map((drag) => drag.route), route].filter((one) => one !== undefined);
}

const colourOf = ({ objection, warning }: Route) =>
  (objection ?? warning) ? COLOUR.warning : COLOUR.text;

/** The way that each dragged token would go. */
export function Routes() {
  const { grid } = useBoard();
  return useRoutes().map((route, n) => {
    const { token, to, way } = route;
    const cells = way ? pathTo(way) : [token.cell, to];
    const points = cells.map((cell) => grid.centreOf({ cell, size: token.size }));
    return (
      <Fragment key={n}>
        <EdgedLine points={points} colour={colourOf(route)} width={3} listening={false} />
        {points.map((at) => (
          <Pinned key={`${at.x},${at.y}`} at={at} listening={false}>
            <Circle radius={3.5} fill={colourOf(route)} />
          </Pinned>
        ))}
      </Fragment>
    );
  });
}

export function RouteLengths() {
  const distance = useDistance();
  const { grid } = useBoard();
  return useRoutes().map((route, n) => {
    const { token, to, feet } = route;
    const note = route.objection ?? route.warning;
    return (
      <Caption
        key={n}
        {...above(grid.centreOf({ cell: to, size: token.size }), token.size)}
        lines={note ? [distance(feet), note] : [distance(feet)]}
        colour={colourOf(route)}
        size={14}
      />
    );
  });
}

export function FoePreview() {
  const tool = useUiState((ui) => ui.tool);
  return tool.type === 'place' && <HoveringFoe tool={tool} />;
}

function HoveringFoe({ tool: { foe, hidden } }: { tool: Extract<Tool, { type: 'place' }> }) {
  const { grid } = useBoard();
  const { bitmaps } = useTokens();
  const { art, size, name, count } = foe;
  const cell = useHover(useShallow(({ at }) => at && grid.cellAt(at, size)));
  if (!cell) return null;
  const centre = grid.centreOf({ cell, size });
  const figure = { art, colour: FOE_COLOUR, emblem: null, form: '' };
  const appearance = appearanceOf(figure, { size, hidden, side: 'foes' }, undefined);
  return (
    <>
      <Painted
        opacity={0.75}
        paint={(context) => paintFace(context, bitmaps, appearance, toScreen(centre))}
        redrawOn={bitmaps.subscribe}
      />
      <Caption {...above(centre, size)} lines={[count > 1 ? `${name} × ${count}` : name]} />
    </>
  );
}

/** The full details of the token that is hovered or was last tapped. */
export function TokenCaption() {
  const { sprites, targets } = useTokens();
  const unit = useUnit();
  const selecting = useUiState(({ tool }) => tool.type === 'select');
  // A token may move or change under a pointer that is still.
  useStore(sprites.store);
  const id = useHover(({ at }) => at && sprites.tokenAt(at)?.id);
  const sprite = id && sprites.get(id);
  if (!sprite) return null;
  const { token, health, figure } = sprite;
  const place = above(sprite.at, token.size);
  const objection = targets.get(token.id)?.objection;
  if (objection) return <Caption {...place} lines={[objection]} colour={COLOUR.warning} />;
  if (!selecting) return null;
  const { height, conditions } = sprite.appearance;
  const state = health?.points ? `${health.points.hp}/${health.points.max} HP` : health?.band;
  const facts = [
    figure.form,
    state && capitalised(state),
    ...(figure.bars ?? []).map(({ name, value, max }) => `${value}/${max} ${name}`),
    height !== 0 && heightText(height, unit),
    token.hidden && 'Hidden',
  ];
  const lines = [token.name, facts.filter(Boolean).join(' · '), conditions.join(', ')];
  return <Caption {...place} lines={lines.filter(Boolean)} size={12} />;
}
