import type { Index, Row } from '../../../engine/kind.ts';
import type { Refusal } from '../../../engine/result.ts';
import { firstRefusal } from '../../../engine/result.ts';
import type { CopiedIds } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { Scene, type SceneId } from './scene.ts';

interface InScene extends Row {
  readonly scene: SceneId;
}

declare module '../../core/table/feature.ts' {
  interface Feature {
    /** Copies what the feature keeps about something on a map, which is being copied alone or with its scene. */
    copyObject?(play: Play, original: string, copy: string): void;
    /** Refuses a paste or a copy of a scene that has taken the feature's records past a limit. */
    checkCopies?(play: Play): Refusal | undefined;
  }
}

export function copyAttached(play: Play, original: string, copy: string): void {
  for (const feature of play.game.features) feature.copyObject?.(play, original, copy);
}

export const checkCopies = (play: Play): Refusal | undefined =>
  firstRefusal(play.game.features, (feature) => feature.checkCopies?.(play));

/** The hooks of a feature whose records are copied with their scene and removed with it. */
export function sceneContents(
  byScene: Index<InScene, Row>,
  isCopied: (play: Play, record: Row) => boolean = () => true,
) {
  const { kind } = byScene;
  return {
    copyScene(play: Play, scene: SceneId, ids: CopiedIds) {
      for (const record of play.tx.find(byScene, scene)) {
        if (!isCopied(play, record)) continue;
        const copy = withCopiedIds(record, ids);
        const id = copy.id === record.id ? play.newId() : copy.id;
        play.tx.put(kind, { ...copy, id });
        copyAttached(play, record.id, id);
      }
    },
    removeScene({ tx }: Play, scene: SceneId) {
      for (const { id } of tx.find(byScene, scene)) tx.remove(kind, id);
    },
    reconcile(play: Play) {
      for (const id of play.touched(kind)) {
        const record = play.tx.get(kind, id);
        if (record && !play.tx.get(Scene, record.scene)) play.tx.remove(kind, id);
      }
    },
  };
}

/** A record that names the copies in place of the originals. An id may also start a path. */
export function withCopiedIds<R extends Row>(record: R, ids: CopiedIds): R {
  const fields = Object.entries(record).flatMap(([field, value]: [string, unknown]) =>
    typeof value === 'string' ? [[field, value.replace(/^[^/]+/, (id) => ids.get(id) ?? id)]] : [],
  );
  return { ...record, ...Object.fromEntries(fields) };
}
