import { useState } from 'react';
import { toast } from '#app/ui/toast.tsx';
import type { Seat } from '#shared/client/index.ts';
import { picturePass } from '#shared/protocol/picture-pass.ts';
import { useSeat } from './seat-context.ts';
import { type Failure, sendFile, useUploadSignal } from './send-file.ts';

/** A replay's seat also knows when it was first shown an image, which may have been removed since. */
type ImageSeat = Seat & { firstSaw?(image: string): number | undefined };

/** The URL of an uploaded image. It works while this seat's views refer to it, or did at the time `at`. */
export function imageUrl(seat: ImageSeat, image: string, at = seat.firstSaw?.(image)): string {
  const { http, key } = seat;
  const secret = http.headers.Authorization?.replace('Bearer ', '') ?? '';
  const pass = `${picturePass(image, secret)}.${picturePass(image, key)}`;
  return `${http.base}/images/${image}?pass=${pass}${at === undefined ? '' : `&at=${at}`}`;
}

/** Returns a function that gives the URL of a record's upload, or else of its built-in art. */
export function useArtOf() {
  const seat = useSeat();
  return ({ art, image }: { art: string; image: string | null }): string =>
    image ? imageUrl(seat, image) : art;
}

/** The name that commands know an upload by, and its size in pixels. */
export interface UploadedImage {
  readonly image: string;
  readonly width: number;
  readonly height: number;
}

export type Uploading = Omit<Parameters<typeof sendFile>[2], 'headers'>;

/** Uploads a picture for a portrait, a handout or the library. */
export async function uploadImage(
  { http: { base, headers } }: Seat,
  file: Blob,
  query: Record<string, string>,
  uploading: Uploading,
): Promise<UploadedImage | Failure> {
  type Answer = { url: string; width: number; height: number; notes: string[] };
  const route = `${base}/images?${new URLSearchParams(query)}`;
  const answer = await sendFile<Answer>(route, file, { headers, ...uploading });
  if ('error' in answer) return answer;
  const { url, width, height, notes } = answer;
  for (const note of notes) toast(note, { tone: 'info' });
  return { image: url.slice(url.lastIndexOf('/') + 1), width, height };
}

/** A form's picture upload. It keeps the reason for a failure, and closing the form cancels it. */
export function useImageUpload() {
  const seat = useSeat();
  const newSignal = useUploadSignal();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function upload(file: File, query: Record<string, string>): Promise<string | undefined> {
    const signal = newSignal();
    setBusy(true);
    const answer = await uploadImage(seat, file, query, { signal });
    if (signal.aborted)
      return void toast(`The upload of “${file.name}” was cancelled.`, { tone: 'info' });
    setBusy(false);
    setError('error' in answer ? answer.error : undefined);
    return 'image' in answer ? answer.image : undefined;
  }

  return { upload, busy, error };
}
