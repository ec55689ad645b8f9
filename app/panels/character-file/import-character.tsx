import { FileUp } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { FileButton } from '#app/ui/file-button.tsx';
import { useDroppedFile } from '#app/ui/use-dropped-file.ts';
import { refuse } from '#shared/engine/result.ts';
import { LARGEST_MESSAGE } from '#shared/protocol/events.ts';
import { TOO_LONG } from '#shared/table/characters/character-file.ts';

/** Unlike `file.text()`, this follows a byte-order mark, and so reads UTF-16. */
const textOf = (file: Blob) =>
  new Promise<string | undefined>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === 'string' ? reader.result : undefined);
    reader.readAsText(file);
  });

/** The server hangs up on a message that is too large, and this leaves room for its envelope. */
const fits = (content: BlobPart) => new Blob([content]).size < LARGEST_MESSAGE - 1024;

export function ImportCharacter({ onDone }: { onDone: () => void }) {
  const seat = useSeat();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function send(file: File) {
    if (!fits(file)) return refuse(TOO_LONG);
    const text = await textOf(file);
    if (text === undefined) return refuse('That file could not be opened.');
    if (!fits(JSON.stringify(text))) return refuse(TOO_LONG);
    return seat.send({ type: 'character.import', text });
  }

  async function take(file: File) {
    setBusy(true);
    setError(undefined);
    const result = await send(file);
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
