import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useViews } from '#app/connection/use-views.ts';
import { stopAll } from '#app/ui/react-effects.ts';
import { sure } from '#shared/engine/kind.ts';
import { boxAround, middleOf, overlap } from '#shared/geometry/box.ts';
import { distanceBetween } from '#shared/geometry/segment.ts';
import { exploredIn } from '#shared/table/map/fog/explored.ts';
import { useBoard } from '../board-context.ts';
import { type Camera, camera, mapInView, useCamera } from '../camera/camera.ts';
import { dotsSeen } from '../fog/fog.tsx';
import { type Dots, dotsNear, fillBox, fillDots } from '../fog/soft-edges.ts';
import { mix } from '../motion.ts';
import { useTokens } from '../tokens/tokens-context.tsx';
import { Beam, type Emitter } from './beams.ts';
import styles from './flicker.module.css';
import { useBlockers, useLights } from './lit-ground.tsx';

/** Compositing is the only cost, so the glows are limited in number and in the screens that they cover. */
const MOST_GLOWS = 8;
const MOST_SCREENS = 0.75;
const MOST_PIXELS = 512;
const REST_MS = 250;

/** Undefined while the camera moves. */
function useRestingCamera(): Camera | undefined {
  const [resting, setResting] = useState(camera);
  useEffect(() => {
    let rest: ReturnType<typeof setTimeout> | undefined;
    function wait() {
      clearTimeout(rest);
      rest = setTimeout(() => setResting(camera()), REST_MS);
    }
    wait();
    return stopAll([useCamera.subscribe(wait), () => clearTimeout(rest)]);
  }, []);
  // A store's change renders before the next frame, so no glow is left where its light was.
  return useCamera((view) => (view === resting ? view : undefined));
}

/** The inner part of each light that flickers, nearest to the middle of the screen first. */
function glowsFor(lights: readonly Emitter[], view: Camera): Emitter[] {
  const shown = mapInView(view);
  let room = (MOST_SCREENS * view.width * view.height) / view.scale ** 2;
  return lights
    .filter(({ flicker }) => flicker !== 'none')
    .map((light) => ({ ...light, dim: mix(light.bright, light.dim, 0.4) }))
    .filter(({ at, dim }) => overlap(boxAround([at], dim), shown))
    .sort((a, b) => distanceBetween(a.at, middleOf(shown)) - distanceBetween(b.at, middleOf(shown)))
    .slice(0, MOST_GLOWS)
    .filter(({ dim }, n) => {
      room -= (2 * dim) ** 2;
      return n === 0 || room >= 0;
    });
}

/**
 * A glow over each light that flickers. It is drawn once, and a CSS animation varies its opacity, so
 * an idle board runs no script and draws on no canvas. There are none while the camera or a held token moves.
 */
export function FlickeringLights() {
  const { scene, grid, isGm } = useBoard();
  const view = useRestingCamera();
  const lights = useLights();
  useBlockers();
  const uncovered = useViews((views) =>
    isGm || scene.fog === 'none'
      ? undefined
      : (dotsSeen(views, scene.id) ?? views.find(exploredIn, scene.id)),
  );
  const holding = useStore(useTokens().moves.store, ({ held }) => held.size > 0);
  if (!view || holding) return null;

  const { x, y, scale } = view;
  const map = { left: x, top: y, width: grid.width * scale, height: grid.height * scale };
  return (
    <div className={styles.map} style={map}>
      {glowsFor(lights, view).map((light) => (
        <Glow
          key={`${light.id} ${light.at.x} ${light.at.y}`}
          light={light}
          scale={scale}
          uncovered={uncovered}
        />
      ))}
    </div>
  );
}

interface GlowProps {
  light: Emitter;
  scale: number;
  /** The only ground that it may fall on, since it lies over the fog. */
  uncovered: readonly Dots[] | undefined;
}

function Glow({ light, scale, uncovered }: GlowProps) {
  const { seat } = useBoard();
  const canvas = useRef<HTMLCanvasElement>(null);
  // Each flame has a pace of its own.
  const [pace] = useState(() => 0.8 + 0.4 * Math.random());
  const { at, dim, colour, flicker } = light;
  const pixels = Math.min(Math.ceil(dim * scale), MOST_PIXELS);

  useLayoutEffect(() => {
    const context = sure(canvas.current?.getContext('2d') ?? undefined);
    const beam = new Beam(seat, light);
    const { box } = beam;
    const density = pixels / (2 * dim);
    context.setTransform(density, 0, 0, density, -box.left * density, -box.top * density);
    context.globalCompositeOperation = 'copy';
    beam.draw(context);
    context.globalCompositeOperation = 'source-in';
    fillBox(context, box, colour);
    context.globalCompositeOperation = 'destination-in';
    if (uncovered) fillDots(context, dotsNear(uncovered, box), box, density);
  });

  return (
    <canvas
      ref={canvas}
      width={pixels}
      height={pixels}
      className={flicker === 'flame' ? styles.flame : styles.pulse}
      style={{
        left: (at.x - dim) * scale,
        top: (at.y - dim) * scale,
        width: 2 * dim * scale,
        animationDuration: flicker === 'flame' ? `${2.9 * pace}s` : undefined,
      }}
    />
  );
}
