'use client';

import { FileUp } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { sendFile } from '#app/connection/send-file.ts';
import { leaveWord } from '#app/entrance/word.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { FileDrop } from '#app/ui/file-drop.tsx';
import { Progress } from '#app/ui/progress.tsx';
import { asHost, type Creation } from './as-host.ts';

export function ImportTableButton() {
  return (
    <Dialog
      title="Import a table"
      description="Choose a zip that Rollcall exported. It becomes a new table, and you its GM."
      trigger={
        <Button variant="quiet" icon={<FileUp />}>
          Import a table
        </Button>
      }
    >
      <ImportTableForm />
    </Dialog>
  );
}

function ImportTableForm() {
  const [sent, setSent] = useState<number>();
  const [error, setError] = useState<string>();
  const request = useRef<XMLHttpRequest>(undefined);
  useEffect(() => () => request.current?.abort(), []);

  const upload = (file: File, headers: Record<string, string>) =>
    new Promise<Creation>((resolve) => {
      request.current = sendFile<{ id: string; links: { gm: string } }>(
        '/api/tables/import',
        file,
        {
          headers,
          onProgress: setSent,
          onRefusal(error, status) {
            setSent(undefined);
            resolve({ error, status });
          },
          onAnswer: resolve,
        },
      );
    });

  async function send(file: File) {
    setError(undefined);
    const result = await asHost((headers) => upload(file, headers));
    if (!result) return;
    if ('error' in result) return setError(`${file.name}: ${result.error}`);
    leaveWord('imported', result.id);
    // Busy until the page has gone, but not when Back restores it from the browser's cache.
    addEventListener('pagehide', () => setSent(undefined), { once: true });
    location.assign(result.links.gm);
  }

  const busy = sent !== undefined;
  return (
    <FileDrop
      kind="Table archive"
      label="Choose a zip"
      accept=".zip"
      icon={<FileUp />}
      busy={busy}
      error={error}
      onPick={(file) => void send(file)}
    >
      {busy && sent < 1 && <Progress label="Uploading…" share={sent} />}
      {sent === 1 && <Progress label="Setting up the table…" />}
    </FileDrop>
  );
}
