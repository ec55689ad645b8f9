import type Konva from 'konva';
import { useEffect, useMemo, useRef } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { holds } from '#shared/geometry/box.ts';
import { boundsOf, contains } from '#shared/geometry/rectangle.ts';
import { stackedProps } from '#shared/table/map/props/prop.ts';
import { builtInMapOf, MAPS, type MapId } from '#shared/table/map/scenes/maps.ts';
import { useBoard } from '../board-context.ts';
import { camera, toScreen } from '../camera/camera.ts';
import type { CanvasContext } from '../canvas/context.ts';
import { prefersReducedMotion } from '../motion.ts';
import { Painted } from '../parts.tsx';
import { ART_PIXELS, PANES } from './panes.ts';
import { spot } from './particles.ts';

const GLASS = '#ffd98a';
const HALO = spot('#ffb04a90', '#ffa53c48', '#ff9a3014', '#ff9a3000');
/** In the art's pixels. */
const HALO_REACH = 7;
const FADE_SECONDS = 0.6;

/** A built-in map's windows. Under fog, players are not told which map it is, so they get none. */
export function LitWindows() {
  const map = builtInMapOf(useBoard().scene);
  return map && <Panes map={map} />;
}

function Panes({ map }: { map: MapId }) {
  const { scene, grid } = useBoard();
  const shape = useRef<Konva.Shape>(null);
  const props = useViews((views) => stackedProps(views, scene.id));
  // In cells, stretched as the picture is. A prop covers the panes under it.
  // Some roofs run off the picture, and their windows with them.
  const panes = useMemo(() => {
    const across = grid.width / MAPS[map].columns / ART_PIXELS;
    const down = grid.height / MAPS[map].rows / ART_PIXELS;
    const covers = props.map(({ box }) => ({ box, bounds: boundsOf(box) }));
    return PANES[map]
      .map(({ x, y, width, height }) => ({
        at: { x: x * across, y: y * down },
        width: width * across,
        height: height * down,
        reach: HALO_REACH * across,
      }))
      .filter(({ at }) => at.x < grid.width && at.y < grid.height)
      .filter(
        ({ at }) => !covers.some(({ box, bounds }) => holds(bounds, at) && contains(box, at)),
      );
  }, [map, grid, props]);

  const lit = scene.time === 'dusk' || scene.time === 'night';
  useEffect(() => {
    shape.current?.to({
      opacity: lit ? 1 : 0,
      duration: prefersReducedMotion() ? 0 : FADE_SECONDS,
    });
  }, [lit]);

  function paint(context: CanvasContext) {
    const { scale } = camera();
    context.fillStyle = GLASS;
    for (const pane of panes) {
      const { x, y } = toScreen(pane.at);
      const [width, height] = [pane.width * scale, pane.height * scale];
      const [wide, tall] = [width + pane.reach * scale, height + pane.reach * scale];
      context.drawImage(HALO, x - wide, y - tall, 2 * wide, 2 * tall);
      context.fillRect(x - width / 2, y - height / 2, width, height);
    }
  }

  return <Painted ref={shape} opacity={0} paint={paint} />;
}
