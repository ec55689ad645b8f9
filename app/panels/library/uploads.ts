import { create } from 'zustand';
import type { Uploading } from '#app/connection/images.ts';
import { openScene } from '#app/state/ui-state.ts';
import type { ImportedMap } from '#shared/table/map/scenes/imported-map.ts';
import type { SceneId } from '#shared/table/map/scenes/scene.ts';

export type Status =
  | { readonly state: 'waiting' }
  | { readonly state: 'sending'; readonly sent: number }
  | { readonly state: 'refused'; readonly reason: string }
  /** A prop, token, handout or track. */
  | { readonly state: 'added'; readonly warning?: string | null }
  | { readonly state: 'imported'; readonly map: ImportedMap };

export interface Upload {
  readonly id: number;
  readonly name: string;
  readonly status: Status;
  readonly controller: AbortController;
}

/** The latest batch of uploads, in order, until they are dismissed. */
export const useUploads = create<readonly Upload[]>(() => []);
const update = (change: (uploads: readonly Upload[]) => readonly Upload[]) =>
  useUploads.setState(change, true);

export const isPending = ({ status }: Upload): boolean =>
  status.state === 'waiting' || status.state === 'sending';

/** Cancels the upload too, if it is pending. */
export function dismissUpload({ id, controller }: Upload): void {
  controller.abort();
  update((uploads) => uploads.filter((upload) => upload.id !== id));
}

export const dismissFinished = (): void => update((uploads) => uploads.filter(isPending));

export const dismissNoticeOf = (scene: SceneId): void =>
  update((uploads) =>
    uploads.filter(({ status }) => status.state !== 'imported' || status.map.id !== scene),
  );

let nextId = 0;
/** Files are uploaded one at a time, which keeps their order and stays within the server's limit. */
let queue = Promise.resolve();
/** Only a batch's first scene opens. */
let opensNext = true;

/** Lists an upload, and runs it in its turn. One that comes while others are pending joins their batch. */
export function enqueue(file: File, upload: (sending: Uploading) => Promise<Status>): void {
  if (!useUploads.getState().some(isPending)) {
    dismissFinished();
    opensNext = true;
  }
  const [id, controller] = [nextId++, new AbortController()];
  update((uploads) => [
    ...uploads,
    { id, name: file.name, status: { state: 'waiting' }, controller },
  ]);
  const report = (status: Status) =>
    update((uploads) => uploads.map((one) => (one.id === id ? { ...one, status } : one)));

  const onProgress = (sent: number) => report({ state: 'sending', sent });
  queue = queue.then(async () => {
    const status = await upload({ signal: controller.signal, onProgress });
    if (status.state === 'imported' && opensNext) {
      opensNext = false;
      openScene(status.map.id);
    }
    report(status);
  });
}
