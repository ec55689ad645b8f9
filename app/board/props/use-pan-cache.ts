import type Konva from 'konva';
import { type RefObject, useEffect } from 'react';
import { type Box, holds } from '#shared/geometry/box.ts';
import type { Point } from '#shared/grid/grid.ts';
import { boxInView, type Camera, onCameraMove } from '../camera/camera.ts';
import { surrounds } from '../geometry.ts';

/** Fewer props than this on the screen are quicker to draw one by one. */
const LEAST_CACHED = 100;
/** How much of a screen is cached beyond each of its edges. */
const SPARE = 0.25;
/** How far the camera may zoom in before the cache is too blurred. */
const MOST_ZOOM = 1.5;
const REST_MS = 500;

/** Draws a crowded group of props as one bitmap while the camera moves. */
export function usePanCache(
  group: RefObject<Konva.Group | null>,
  props: readonly { box: Point }[],
) {
  useEffect(() => {
    if (props.length < LEAST_CACHED) return undefined;
    let cached: { area: Box; scale: number } | undefined;
    let rest: ReturnType<typeof setTimeout> | undefined;

    function clear() {
      clearTimeout(rest);
      if (cached) group.current?.clearCache();
      cached = undefined;
    }

    function cache(node: Konva.Group, view: Camera) {
      const area = boxInView(view, SPARE);
      const all = node.getClientRect({ skipTransform: true, skipStroke: true });
      const [x, y] = [Math.max(area.left, all.x), Math.max(area.top, all.y)];
      const width = Math.min(area.right, all.x + all.width) - x;
      const height = Math.min(area.bottom, all.y + all.height) - y;
      node.cache({ x, y, width, height, pixelRatio: view.scale * devicePixelRatio });
      cached = { area, scale: view.scale };
    }

    const stop = onCameraMove((view) => {
      const screen = boxInView(view);
      if (!cached || !surrounds(cached.area, screen) || view.scale > cached.scale * MOST_ZOOM) {
        clear();
        const shown = props.filter(({ box }) => holds(screen, box));
        // Konva caches nothing of a group that a snapshot has replaced.
        if (group.current?.isVisible() && shown.length >= LEAST_CACHED) cache(group.current, view);
      }
      clearTimeout(rest);
      rest = setTimeout(clear, REST_MS);
    });
    // A cached group is hit-tested at one pixel to a cell, which is too coarse for a press.
    addEventListener('pointerdown', clear, { capture: true });
    return () => {
      removeEventListener('pointerdown', clear, { capture: true });
      stop();
      clear();
    };
  }, [group, props]);
}
