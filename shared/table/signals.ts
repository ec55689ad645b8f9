import type { Views } from '../engine/kind.ts';
import type { Viewer } from '../engine/viewer.ts';
import type { Cell, Point } from '../grid/grid.ts';
import type { ActorId } from './actors/actor.ts';
import { lookout } from './fog/sight.ts';
import { Scene, type SceneId } from './scenes/scene.ts';
import { controls } from './seats/seat.ts';
import { Token } from './tokens/token.ts';

/** A token being held over a cell, or with `null` let go. */
export interface Drag {
  readonly token: ActorId;
  readonly to: Cell | null;
}

/** A gesture that others see live. It is never saved, and may be lost. */
export type Signal =
  | { readonly type: 'drag'; readonly drags: readonly Drag[] }
  | { readonly type: 'ping'; readonly scene: SceneId; readonly at: Point };

/** The part of a signal that concerns what is in these views. */
export function visiblePart(views: Views, { role }: Viewer, signal: Signal): Signal | undefined {
  switch (signal.type) {
    case 'drag':
      return dragOf(
        signal.drags
          .filter(({ token }) => views.get(Token, token))
          .map((drag) =>
            role === 'gm' || staysInSight(views, drag) ? drag : { ...drag, to: null },
          ),
      );
    case 'ping':
      return views.get(Scene, signal.scene) && signal;
  }
}

/** The part of a signal that a viewer may send. */
export function permittedPart(views: Views, viewer: Viewer, signal: Signal): Signal | undefined {
  if (viewer.role === 'spectator') return undefined;
  const visible = visiblePart(views, viewer, signal);
  if (visible?.type !== 'drag') return visible;
  return dragOf(visible.drags.filter(({ token }) => controls(views, viewer, token)));
}

/** What to tell the others if the sender vanishes in the middle of this gesture. */
export function endOf(signal: Signal): Signal | undefined {
  if (signal.type !== 'drag') return undefined;
  return dragOf(signal.drags.filter(({ to }) => to).map(({ token }) => ({ token, to: null })));
}

/** Where a foe is going in the fog is as secret as where it is. */
function staysInSight(views: Views, { token: id, to }: Drag): boolean {
  const token = views.get(Token, id);
  return (
    !to || token?.side !== 'foes' || lookout(views, token.scene)({ cell: to, size: token.size })
  );
}

const dragOf = (drags: readonly Drag[]): Signal | undefined =>
  drags.length > 0 ? { type: 'drag', drags } : undefined;
