import { useState } from 'react';
import type { Seat } from '#shared/client/index.ts';
import { useSeat } from './seat-context.ts';

export const imageUrl = (seat: Seat, image: string): string => `${seat.http.base}/images/${image}`;

/** Uploads a portrait or a handout's picture, and keeps the reason if that fails. */
export function useImageUpload() {
  const seat = useSeat();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  /** Gives the name that commands know the picture by. */
  async function upload(file: File, query: Record<string, string>): Promise<string | undefined> {
    setBusy(true);
    const answer: { url?: string; error?: string } = await seat
      .fetch(`/images?${new URLSearchParams(query)}`, { method: 'POST', body: file })
      .then((response) => response.json())
      .catch(() => ({ error: 'The picture did not arrive. Check your connection and try again.' }));
    setBusy(false);
    setError(answer.error);
    return answer.url?.split('/').at(-1);
  }

  return { upload, busy, error };
}
