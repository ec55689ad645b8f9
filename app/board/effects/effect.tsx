import type Konva from 'konva';
import { Easings, Tween } from 'konva/lib/Tween';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Group } from '../konva.ts';
import { prefersReducedMotion } from '../motion.ts';
import { useTemporary } from '../previews.ts';

/** A list of effects, each of which leaves it after its `ms`, even in a tab that draws nothing. */
export function usePlaying<Shown extends { readonly ms: number }>() {
  const [playing, showUntil] = useTemporary<Shown>();
  const play = (effect: Shown) =>
    void showUntil(new Promise((end) => setTimeout(end, effect.ms)), effect);
  return [playing, play] as const;
}

type Pose = Pick<Konva.NodeConfig, 'y' | 'scaleX' | 'scaleY' | 'rotation'>;

export const scaled = (scale: number): Pose => ({ scaleX: scale, scaleY: scale });

/** An easing that changes nothing until the last third. */
const late = (time: number, start: number, change: number, duration: number) =>
  start + change * Math.max(0, (3 * time) / duration - 2);

interface EffectProps {
  ms: number;
  from?: Pose;
  to?: Pose;
  children: ReactNode;
}

/** Moves its children from one pose to another, and fades them. Under reduced motion they only fade. */
export function Effect({ from, children, ...props }: EffectProps) {
  const group = useRef<Konva.Group>(null);
  const [{ ms, to }] = useState(props);
  useLayoutEffect(() => {
    const [node, duration] = [group.current, ms / 1000];
    if (!node) return undefined;
    const travel = new Tween({ node, duration, easing: Easings.StrongEaseOut, ...to });
    const fade = new Tween({ node, duration, easing: late, opacity: 0 });
    if (prefersReducedMotion()) travel.seek(duration / 8);
    else travel.play();
    fade.play();
    return () => {
      travel.destroy();
      fade.destroy();
    };
  }, [ms, to]);
  return (
    <Group ref={group} listening={false} {...from}>
      {children}
    </Group>
  );
}
