import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { useSeat } from '#app/connection/seat-context.ts';
import type { SceneId } from '#shared/table/scenes/scene.ts';
import styles from './scene-notices.module.css';
import { uploadMap } from './upload.ts';

/** Takes a file dropped or pasted anywhere. A picture goes to the `bare` scene, if there is one. */
export function DropZone({ bare }: { bare: SceneId | undefined }) {
  const seat = useSeat();
  const [over, setOver] = useState(false);

  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    /** An open dialog has its own use for files. */
    function claim(event: Event, carried: DataTransfer | null): boolean {
      if (!carried?.types.includes('Files') || document.querySelector('[role=dialog]'))
        return false;
      event.preventDefault();
      event.stopPropagation();
      return true;
    }
    function take(event: Event, carried: DataTransfer | null): void {
      setOver(false);
      const file = claim(event, carried) && carried?.files[0];
      if (file) uploadMap(seat, file, file.type.startsWith('image/') ? bare : undefined);
    }
    addEventListener('dragover', (event) => setOver(claim(event, event.dataTransfer)), options);
    addEventListener('dragleave', (event) => event.relatedTarget ?? setOver(false), options);
    addEventListener('drop', (event) => take(event, event.dataTransfer), options);
    document.addEventListener('paste', (event) => take(event, event.clipboardData), options);
    return () => stop.abort();
  }, [seat, bare]);

  if (!over) return null;
  return createPortal(
    <p className={styles.drop}>
      <b>Drop your map</b> It opens in private.
    </p>,
    document.body,
  );
}
