import { useState } from 'react';
import { currentView } from '#app/board/camera/camera.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useShortcut } from '#app/keyboard/use-shortcut.ts';
import { findObjects } from '#app/state/map-objects.ts';
import { type MenuTarget, openMenu, useUiState } from '#app/state/ui-state.ts';
import { useScene } from '#app/state/use-scene.ts';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import type { Seat } from '#shared/client/index.ts';
import { ownActor } from '#shared/table/core/seats/seat.ts';
import type { ObjectRef } from '#shared/table/map/objects/object.ts';
import { gridOf, type SceneId } from '#shared/table/map/scenes/scene.ts';
import { tokenOf } from '#shared/table/map/tokens/token.ts';

const MenuAndDialogs = lazyPart(
  async () => (await import('./menu-and-dialogs.tsx')).MenuAndDialogs,
);

/** The keyboard's cursor, or else the selection, a player's own token, or the middle of the view. */
function keyboardTarget({ views, viewer }: Seat, scene: SceneId): MenuTarget {
  const { cursor, selection } = useUiState.getState();
  if (cursor) return { at: gridOf(views, scene).centreOf({ cell: cursor, size: 1 }) };
  const actor = ownActor(views, viewer);
  const token = actor && tokenOf(views, actor);
  const own: ObjectRef[] = token ? [{ kind: 'token', id: token.id }] : [];
  const [first] = findObjects(views, scene, [...selection, ...own]);
  return first ? { at: first.at, object: first.ref } : { at: currentView().at };
}

/** The menu of everything on the map. The GM's keys load with it, and others load it on first use. */
export function MapMenu() {
  const seat = useSeat();
  const scene = useScene();
  const isOpen = useUiState(({ menu, editing }) => menu !== null || editing !== null);
  const [wasOpened, setWasOpened] = useState(false);
  if (isOpen && !wasOpened) setWasOpened(true);
  useShortcut('menu', () => openMenu(keyboardTarget(seat, scene.id)));
  return (
    (wasOpened || seat.viewer.role === 'gm') && (
      <Deferred>
        <MenuAndDialogs />
      </Deferred>
    )
  );
}
