import { useLayoutEffect, useRef } from 'react';
import type { Box } from '#app/board/camera/box.ts';
import { cutTo, framing, useCamera } from '#app/board/camera/camera.ts';
import { firstShot } from '#app/board/camera/first-shot.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useScene } from '#app/table/use-scene.ts';
import type { SceneId } from '#shared/table/scenes/scene.ts';
import type { LinkView } from './link-view.ts';

const WIDE: Box = { left: 16, top: 72, right: 16, bottom: 210 };
const NARROW: Box = { left: 0, top: 160, right: 0, bottom: 250 };
const TV: Box = { left: 0, top: 0, right: 0, bottom: 0 };

/** Frames the board between a spectator's strips. A TV gets the whole map, edge to edge. */
export function useFraming(view: LinkView | undefined): void {
  const seat = useSeat();
  const scene = useScene().id;
  const width = useCamera((camera) => camera.width);
  const height = useCamera((camera) => camera.height);
  const extent = useCamera((camera) => camera.extent);
  const framed = useRef<SceneId>(undefined);

  useLayoutEffect(() => {
    useCamera.setState({ covered: view === 'tv' ? TV : width > 1000 ? WIDE : NARROW });
    if (width === 0 || height === 0) return;
    if (framed.current !== scene) useCamera.setState({ steered: false });
    framed.current = scene;
    if (useCamera.getState().steered) return;
    cutTo(view === 'tv' ? framing(extent, 0, Infinity) : firstShot(seat.views, scene));
  }, [seat, scene, view, width, height, extent]);

  useLayoutEffect(() => () => useCamera.setState({ covered: null, steered: false }), []);
}
