import { create } from 'zustand';
import { openScene } from '#app/table/focus.ts';
import type { Seat } from '#shared/client/index.ts';
import type { SceneId } from '#shared/table/scenes/scene.ts';

/** The server's answer to a map that it has taken. */
export interface Imported {
  readonly id: SceneId;
  readonly columns: number;
  readonly rows: number;
  readonly walls: number;
  readonly doors: number;
  readonly windows: number;
  readonly notes: readonly string[];
  readonly aligned: boolean;
}

type Upload = { readonly name: string } & (
  | { readonly state: 'sending'; readonly sent: number }
  | { readonly state: 'refused'; readonly reason: string }
  | { readonly state: 'imported'; readonly map: Imported }
);

const NO_ANSWER = 'The upload did not get through. Check your connection and try again.';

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
  // Unlike fetch, this tells of its progress, and does so over plain http.
  const request = new XMLHttpRequest();
  latest = request;
  request.open('POST', `${http.base}/scenes?${query}`);
  request.responseType = 'json';
  for (const [header, value] of Object.entries(http.headers))
    request.setRequestHeader(header, value);
  request.upload.onprogress = ({ loaded, total }) =>
    report({ name, state: 'sending', sent: loaded / total });
  request.onerror = () => report({ name, state: 'refused', reason: NO_ANSWER });
  request.onload = () => {
    const answer: Imported | { error: string } | null = request.response;
    if (answer && 'id' in answer) {
      report({ name, state: 'imported', map: answer });
      openScene(answer.id);
    } else report({ name, state: 'refused', reason: answer?.error ?? NO_ANSWER });
  };
  report({ name, state: 'sending', sent: 0 });
  request.send(file);
}
