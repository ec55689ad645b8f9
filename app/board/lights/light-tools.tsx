import { useState } from 'react';
import { announce } from '#app/announcements/announce.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useShortcut } from '#app/keyboard/use-shortcut.ts';
import { useSearchable } from '#app/state/search.ts';
import { type LightTool, setTool, useUiState } from '#app/state/ui-state.ts';
import { useDistance } from '#app/state/use-unit.ts';
import { asId } from '#shared/engine/id.ts';
import { clamp } from '#shared/geometry/box.ts';
import { distanceBetween } from '#shared/geometry/segment.ts';
import type { Point } from '#shared/grid/grid.ts';
import { Light, lightsAmong, lightsIn, radiusIn } from '#shared/table/map/lights/light.ts';
import {
  ALL_ROUND,
  changedSource,
  LIGHT_PRESET_IDS,
  type LightSource,
  LONGEST_LIGHT,
  lightName,
  MOST_LIGHT_CELLS,
  presetSource,
} from '#shared/table/map/lights/source.ts';
import { useBoard } from '../board-context.ts';
import { Handle } from '../handle.tsx';
import { Group } from '../konva.ts';
import { Caption, EdgedLine } from '../parts.tsx';
import { useHover } from '../tools/pointer.ts';
import { useTool } from '../tools/use-tool.ts';
import { useTransformKeys } from '../transform-keys.ts';
import { LightIcons, spotNear, useShownPlace } from './icons.tsx';

const RADIANS = Math.PI / 180;

/** The GM's ways to place, aim and resize lights. */
export function LightTools() {
  const { scene } = useBoard();
  const tool = useUiState((ui) => ui.tool);
  const selection = useUiState((ui) => ui.selection);
  const [first] = selection;
  const only = useViews(
    (views) => first && selection.length === 1 && views.get(Light, asId(first.id)),
  );
  useKeys(selection.map(({ id }) => id));
  useSearchable(() =>
    LIGHT_PRESET_IDS.map((preset) => ({
      group: 'Place a light',
      label: lightName({ preset }),
      text: 'light',
      run: () => setTool({ type: 'light', preset }),
    })),
  );
  const adjusts = tool.type === 'light' || tool.type === 'select';
  return (
    <>
      {tool.type === 'light' && <Placing tool={tool} />}
      {adjusts && only && only.scene === scene.id && <Handles key={only.id} light={only} />}
    </>
  );
}

/** Turning and resizing apply to the first selected light, and the others are made to match. */
function useKeys(selected: readonly string[]): void {
  const { scene, send } = useBoard();
  const distance = useDistance();
  const lights = useViews((views) => lightsAmong(views, selected));
  const standing = lights.filter((light) => 'at' in light);
  const [first] = standing;

  async function toggle() {
    const on = !lights.some((light) => light.on);
    const { ok } = await send({ type: 'light.switch', lights: lights.map(({ id }) => id), on });
    if (ok) announce(on ? 'Switched on.' : 'Switched off.');
  }
  async function change(changesTo: (light: Light) => Partial<Omit<LightSource, 'preset'>>) {
    if (!first) return;
    const changes = changesTo(first);
    const { ok } = await send({
      type: 'light.edit',
      lights: standing.map(({ id }) => id),
      ...changes,
    });
    if (ok) announce(summaryOf(changedSource(first, changes), distance));
  }

  useShortcut('switchLight', () => void toggle(), lights.length > 0);
  useTransformKeys(first !== undefined, {
    turn: (by) => void change(({ direction }) => ({ direction: direction + by })),
    resize(steps) {
      const resized = (feet: number) => clamp(feet + steps * scene.feetPerCell, 0, LONGEST_LIGHT);
      void change(({ bright, dim }) => ({ bright: resized(bright), dim: resized(dim) }));
    },
  });
}

function summaryOf(source: LightSource, distance: (length: number) => string): string {
  const { bright, dim, cone, direction, on } = source;
  const radii = `${distance(Math.round(bright))} bright, ${distance(Math.round(dim))} dim`;
  const aim = cone < ALL_ROUND && `${Math.round(direction)}°`;
  return [lightName(source), radii, aim, !on && 'Off'].filter(Boolean).join(' · ');
}

/** A tap this near a light is a second press on it, and places none. In cells. */
const SAME_SPOT = 0.3;

function Placing({ tool: { preset } }: { tool: LightTool }) {
  const { seat, scene, grid, send } = useBoard();
  const hover = useHover(({ at }) => at);
  const isFree = (at: Point) =>
    seat.views.find(lightsIn, scene.id).every((one) => distanceBetween(one.at, at) > SAME_SPOT);
  useTool('light', () => ({
    keyboard: true,
    tap(press) {
      const at = spotNear(grid, press.at);
      if (isFree(at)) void send({ type: 'light.add', scene: scene.id, lights: [{ preset, at }] });
    },
  }));
  const spot = hover && spotNear(grid, hover);
  return (
    <>
      {spot && isFree(spot) && <Reach at={spot} source={presetSource(preset)} opacity={0.6} />}
      <LightIcons all listening />
    </>
  );
}

const towards = ({ x, y }: Point, degrees: number, cells: number): Point => ({
  x: x + cells * Math.cos(degrees * RADIANS),
  y: y + cells * Math.sin(degrees * RADIANS),
});

const ARC_STEPS = 64;

/** The outlines of a light's two radii, as if no wall were in its way. */
function Reach({ at, source, opacity }: { at: Point; source: LightSource; opacity?: number }) {
  const { scene } = useBoard();
  const { bright, dim, cone, direction, colour } = source;
  function outline(feet: number) {
    const arc = Array.from({ length: ARC_STEPS + 1 }, (_, n) =>
      towards(at, direction + cone * (n / ARC_STEPS - 0.5), radiusIn(scene, feet)),
    );
    return cone < ALL_ROUND ? [at, ...arc] : arc;
  }
  return (
    <Group listening={false} opacity={opacity}>
      <EdgedLine closed points={outline(dim)} colour={colour} width={1.5} dash={[6, 6]} />
      <EdgedLine closed points={outline(bright)} colour={colour} width={1.5} />
    </Group>
  );
}

/** In cells. A handle stays this far from its light, so that each can be pressed. */
const LEAST_HANDLE_REACH = 0.75;

/** Each radius has a handle, which also aims a cone. */
function Handles({ light }: { light: Light }) {
  const { scene, send } = useBoard();
  const distance = useDistance();
  const at = useShownPlace(light);
  const [held, setHeld] = useState<Partial<LightSource>>({});
  const shown = changedSource(light, held);

  function changesAt(radius: 'bright' | 'dim', to: Point) {
    const cells = Math.min(Math.round(distanceBetween(at, to)), MOST_LIGHT_CELLS);
    const degrees = Math.round(Math.atan2(to.y - at.y, to.x - at.x) / RADIANS);
    const feet = Math.min(cells * scene.feetPerCell, LONGEST_LIGHT);
    return { [radius]: feet, ...(light.cone < ALL_ROUND && { direction: degrees }) };
  }

  function handleOf(radius: 'bright' | 'dim') {
    const least = LEAST_HANDLE_REACH * (radius === 'dim' ? 2 : 1);
    const home = towards(at, light.direction, Math.max(radiusIn(scene, light[radius]), least));
    async function drop(to: Point) {
      if (distanceBetween(home, to) > 0.01)
        await send({ type: 'light.edit', lights: [light.id], ...changesAt(radius, to) });
      setHeld({});
    }
    return (
      <Handle
        at={home}
        colour={light.colour}
        snap={(to) => to}
        onMove={(to) => setHeld(changesAt(radius, to))}
        onDrop={(to) => void drop(to)}
      />
    );
  }

  return (
    <>
      <Reach at={at} source={shown} />
      <Caption at={at} lines={[summaryOf(shown, distance)]} lift={20} />
      {handleOf('bright')}
      {handleOf('dim')}
    </>
  );
}
