import { create } from 'zustand';
import type { Result } from '#shared/client/index.ts';
import type { Views } from '#shared/engine/kind.ts';
import type { Point } from '#shared/grid/grid.ts';
import { drawingType } from '#shared/table/map/drawings/drawing.ts';
import { lightType } from '#shared/table/map/lights/light.ts';
import type { ObjectKind, ObjectRef, ObjectType } from '#shared/table/map/objects/object.ts';
import { propType } from '#shared/table/map/props/prop.ts';
import { gridOf, type SceneId, stageOf } from '#shared/table/map/scenes/scene.ts';
import { tokenType } from '#shared/table/map/tokens/token.ts';
import { zoneType } from '#shared/table/map/zones/zone.ts';

export const OBJECT_TYPES: Record<ObjectKind, ObjectType> = {
  token: tokenType,
  prop: propType,
  zone: zoneType,
  drawing: drawingType,
  light: lightType,
};

/** What a menu or a list says of an object. */
export interface FoundObject {
  readonly ref: ObjectRef;
  readonly name: string;
  readonly at: Point;
  readonly hidden: boolean;
  readonly locked: boolean;
  /** One of the team, who are never hidden, copied or removed with a selection. */
  readonly inParty: boolean;
}

/** Those of some objects that are in a scene. */
export function findObjects(
  views: Views,
  scene: SceneId,
  refs: readonly ObjectRef[],
): FoundObject[] {
  return refs.flatMap((ref) => {
    const type = OBJECT_TYPES[ref.kind];
    const object = views.get(type.byScene.kind, ref.id);
    if (object?.scene !== scene) return [];
    const { hidden = false, locked = false } = object;
    const at = type.centreOf(object, gridOf(views, scene));
    const inParty = 'side' in object && object.side === 'party';
    return [{ ref, name: type.nameOf(object), at, hidden, locked, inParty }];
  });
}

export const refsIn = (views: Views, scene: SceneId): ObjectRef[] =>
  Object.values(OBJECT_TYPES).flatMap(({ name, byScene }) =>
    views.find(byScene, scene).map(({ id }) => ({ kind: name, id })),
  );

/** Sends a command, and finds the objects that have appeared in a scene by the time it is answered. */
export async function findAdded(views: Views, scene: SceneId, send: () => Promise<Result>) {
  const before = new Set(refsIn(views, scene).map(({ id }) => id));
  const result = await send();
  const added = result.ok ? refsIn(views, scene).filter(({ id }) => !before.has(id)) : [];
  return { result, added };
}

export const refsOf = (objects: readonly FoundObject[]): ObjectRef[] =>
  objects.map(({ ref }) => ref);

export const outsideParty = (objects: readonly FoundObject[]) =>
  objects.filter(({ inParty }) => !inParty);

/** Whether what the GM places next is hidden. Unless they choose, it is in a private scene. */
export const placesHidden = (views: Views, scene: SceneId, chosen?: boolean): boolean =>
  chosen ?? stageOf(views).id !== scene;

/** "Crate", or "3 things". */
export const nameOfAll = ([first, ...others]: readonly FoundObject[]): string =>
  first && others.length === 0 ? first.name : `${others.length + 1} things`;

/** What was copied or cut. It only names the objects, so the server copies them as they are at the paste. */
export interface Clipping {
  readonly table: string;
  readonly objects: ObjectRef[];
  readonly name: string;
  readonly cut: boolean;
}

export const useClipping = create<Clipping | null>(() => null);
