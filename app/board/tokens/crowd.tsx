import type Konva from 'konva';
import { Easings, Tween } from 'konva/lib/Tween';
import { useLayoutEffect, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import { useUiState } from '#app/state/ui-state.ts';
import { useBoard } from '../board-context.ts';
import { toScreen } from '../camera/camera.ts';
import type { CanvasContext } from '../canvas/context.ts';
import { prefersReducedMotion } from '../motion.ts';
import { Painted } from '../parts.tsx';
import { paintFace } from '../sprites/face.ts';
import { paintTokens, stack } from './paint.ts';
import type { Mover, Sprite } from './sprites.ts';
import { useTokens } from './tokens-context.tsx';

const GLIDE_SECONDS = 0.32;
const SNAP_SECONDS = 0.07;

function usePaintTokens() {
  const { scene } = useBoard();
  const { sprites: all, bitmaps, targets } = useTokens();
  const shortNames = useStore(all.store, (state) => state.shortNames);
  const selected = new Set(useUiState((ui) => ui.selected));
  return (context: CanvasContext, sprites: readonly Sprite[]) =>
    paintTokens(context, sprites, { scene, bitmaps, targets, selected, shortNames });
}

/** A token takes presses from whatever lies under it. */
const hitAreaOf = (sprites: readonly Sprite[]) => (context: Konva.Context, shape: Konva.Shape) => {
  context.translate(-shape.x(), -shape.y());
  context.beginPath();
  for (const { at, token } of sprites)
    context.rect(at.x - token.size / 2, at.y - token.size / 2, token.size, token.size);
  context.fillShape(shape);
};

/** The tokens at rest, as one shape: a node for each costs more than drawing the token does. */
export function Crowd() {
  const { sprites, bitmaps } = useTokens();
  const paint = usePaintTokens();
  const resting = useStore(sprites.store, (state) => state.resting);
  const stacked = useMemo(() => stack(resting), [resting]);
  return (
    <Painted
      listening
      paint={(context) => paint(context, stacked)}
      hitFunc={hitAreaOf(stacked)}
      redrawOn={bitmaps.subscribe}
    />
  );
}

/** The tokens that are gliding or held. */
export function MovingTokens() {
  const moving = useStore(useTokens().sprites.store, (state) => state.moving);
  const paint = usePaintTokens();
  return moving.map((mover) => (
    <MovingToken key={mover.sprite.token.id} {...mover} paint={paint} />
  ));
}

function MovingToken({
  sprite,
  from,
  paint,
}: Mover & { paint: ReturnType<typeof usePaintTokens> }) {
  const { sprites, moves, bitmaps } = useTokens();
  const shape = useRef<Konva.Shape>(null);
  const { id } = sprite.token;
  const { x, y } = sprite.at;
  const held = useStore(moves.store, (state) => state.held.has(id));

  useLayoutEffect(() => {
    if (!shape.current) return undefined;
    const tween = new Tween({
      node: shape.current,
      x,
      y,
      duration: held ? SNAP_SECONDS : GLIDE_SECONDS,
      easing: Easings.EaseOut,
      onFinish: () => held || sprites.settle(id),
    });
    if (prefersReducedMotion()) tween.finish();
    else tween.play();
    return () => tween.destroy();
  }, [sprites, id, x, y, held]);

  return (
    <Painted
      ref={shape}
      listening={!held}
      x={from.x}
      y={from.y}
      paint={(context) => paint(context, [{ ...sprite, at: shape.current?.position() ?? from }])}
      hitFunc={hitAreaOf([sprite])}
      redrawOn={bitmaps.subscribe}
    />
  );
}

/** The tokens that other seats are dragging. */
export function Ghosts() {
  const { grid } = useBoard();
  const { sprites, moves, bitmaps } = useTokens();
  const others = useStore(moves.store, (state) => state.others);
  function paint(context: CanvasContext) {
    for (const { token, to: cell } of others.flatMap((drag) => drag.moves)) {
      const appearance = sprites.get(token)?.appearance;
      if (!appearance) continue;
      const centre = grid.centreOf({ cell, size: appearance.size });
      paintFace(context, bitmaps, appearance, toScreen(centre));
    }
  }
  return <Painted opacity={0.6} paint={paint} />;
}
