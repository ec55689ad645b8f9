import { create } from 'zustand';
import { sendFile } from '#app/connection/send-file.ts';
import { openScene } from '#app/table/focus.ts';
import type { Seat } from '#shared/client/index.ts';
import type { Imported } from '#shared/table/scenes/imported.ts';
import type { SceneId } from '#shared/table/scenes/scene.ts';

type Upload = { readonly name: string } & (
  | { readonly state: 'sending'; readonly sent: number }
  | { readonly state: 'refused'; readonly reason: string }
  | { readonly state: 'imported'; readonly map: Imported }
);

/** The latest upload, until it is dismissed. */
export const useUpload = create<{ upload?: Upload }>(() => ({}));
const report = (upload?: Upload) => useUpload.setState({ upload });
let latest: XMLHttpRequest | undefined;

export function dismissUpload(): void {
  latest?.abort();
  report();
}

/** Makes a private scene of a file and opens it, or gives an existing scene its picture. */
export function uploadMap({ http }: Seat, file: File, scene?: SceneId): void {
  const { name } = file;
  const query = new URLSearchParams({ filename: name, ...(scene && { scene }) });
  latest = sendFile<Imported>(`${http.base}/scenes?${query}`, file, {
    headers: http.headers,
    onProgress: (sent) => report({ name, state: 'sending', sent }),
    onRefusal: (reason) => report({ name, state: 'refused', reason }),
    onAnswer(map) {
      report({ name, state: 'imported', map });
      openScene(map.id);
    },
  });
}
