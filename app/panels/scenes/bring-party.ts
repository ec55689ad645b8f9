import { useSeat } from '#app/connection/seat-context.ts';
import { type Send, useSend } from '#app/connection/use-send.ts';
import { findObjects, refsIn, refsOf } from '#app/state/map-objects.ts';
import { toast } from '#app/ui/toast.tsx';
import type { Views } from '#shared/engine/kind.ts';
import { listed, quantity } from '#shared/table/core/table/wording.ts';
import { idsOf, OBJECT_KINDS, type ObjectRef } from '#shared/table/map/objects/object.ts';
import type { SceneId } from '#shared/table/map/scenes/scene.ts';

export const hiddenIn = (views: Views, scene: SceneId): ObjectRef[] =>
  refsOf(findObjects(views, scene, refsIn(views, scene)).filter(({ hidden }) => hidden));

/** "2 props and 1 zone stay hidden from the players." Undefined if there are none. */
export function hiddenNote(objects: readonly ObjectRef[]): string | undefined {
  if (objects.length === 0) return undefined;
  const counts = OBJECT_KINDS.flatMap((kind) => {
    const { length } = idsOf(objects, kind);
    return length > 0 ? quantity(length, kind) : [];
  });
  return `${listed(counts)} ${objects.length === 1 ? 'stays' : 'stay'} hidden from the players.`;
}

/** What was prepared in private is still hidden when the party arrives, so this says so. */
export function noteHidden(views: Views, scene: SceneId, send: Send): void {
  const hidden = hiddenIn(views, scene);
  const objects = hidden.filter(({ kind }) => kind === 'prop');
  const reveal = {
    label: objects.length === 1 ? 'Reveal the prop' : 'Reveal the props',
    run: () => void send({ type: 'object.hide', objects, hidden: false }),
  };
  const note = hiddenNote(hidden);
  if (note) toast(note, { tone: 'info', ...(objects.length > 0 && { action: reveal }) });
}

/** Takes the party to a scene. */
export function useBringParty(): (scene: SceneId) => Promise<boolean> {
  const { views } = useSeat();
  const send = useSend();
  return async (scene) => {
    if (!(await send({ type: 'scene.stage', scene })).ok) return false;
    noteHidden(views, scene, send);
    return true;
  };
}
