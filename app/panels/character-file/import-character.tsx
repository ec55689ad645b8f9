import { FileUp } from 'lucide-react';
import { useState } from 'react';
import { uploadImage } from '#app/connection/images.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useUploadSignal } from '#app/connection/send-file.ts';
import { useQuietSend } from '#app/connection/use-send.ts';
import { FileButton, textOf } from '#app/ui/file-button.tsx';
import { useDroppedFile } from '#app/ui/use-dropped-file.ts';
import { refuse } from '#shared/engine/result.ts';
import {
  artField,
  LONGEST_CHARACTER_FILE,
  splitPictures,
  TOO_LONG,
} from '#shared/table/core/characters/character-file.ts';

/** In bytes. An exported file is far smaller, even with its pictures. */
const LARGEST_FILE = 10 * 1024 * 1024;

function pictureFrom(base64: string): Blob | undefined {
  try {
    return new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  } catch {
    return undefined;
  }
}

const badPicture = (field: string, cause: string) =>
  refuse(
    `Its ${field === 'portrait' ? field : 'art'} cannot be used. ${cause} To go without it, delete the file’s “${field}” line.`,
  );

/** No game gives a character more uploads than this, besides the portrait. */
const MOST_ARTWORK = 4;

export function ImportCharacter({ onDone }: { onDone: () => void }) {
  const seat = useSeat();
  const send = useQuietSend();
  const newSignal = useUploadSignal();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function importFile(file: File) {
    const signal = newSignal();
    if (file.size > LARGEST_FILE) return refuse(TOO_LONG);
    const whole = await textOf(file);
    if (whole === undefined) return refuse('That file could not be opened.');
    const { text, portrait, artwork: pictures } = splitPictures(whole);
    if (text.length > LONGEST_CHARACTER_FILE || pictures.size > MOST_ARTWORK)
      return refuse(TOO_LONG);
    const image = portrait === undefined ? undefined : await upload('portrait', portrait, signal);
    if (typeof image === 'object') return image;
    const artwork: Record<string, string> = {};
    for (const [part, base64] of pictures) {
      const stored = await upload(artField(part), base64, signal);
      if (typeof stored === 'object') return stored;
      artwork[part] = stored;
    }
    return send({ type: 'character.import', text, image, artwork });
  }

  /** The upload's name, or a refusal that names the file's `field`. */
  async function upload(field: string, base64: string, signal: AbortSignal) {
    const picture = pictureFrom(base64);
    if (!picture) return badPicture(field, 'It is cut off or damaged.');
    const answer = await uploadImage(seat, picture, { for: 'portrait' }, { signal });
    return 'error' in answer ? badPicture(field, answer.error) : answer.image;
  }

  async function take(file: File) {
    setBusy(true);
    setError(undefined);
    const result = await importFile(file);
    setBusy(false);
    if (result.ok) onDone();
    else setError(`${file.name}: ${result.reason}`);
  }

  useDroppedFile((file) => {
    if (!busy) void take(file);
  });

  return (
    <>
      <FileButton
        size="large"
        icon={<FileUp />}
        accept=".json,.txt"
        busy={busy}
        onPick={(file) => void take(file)}
      >
        Import a character
      </FileButton>
      {error && <p role="alert">{error}</p>}
    </>
  );
}
