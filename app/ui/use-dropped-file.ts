import { useEffect, useEffectEvent } from 'react';

/** Left alone, a file would reach the window and become a map, or the browser would open it. */
export function claim(event: Pick<Event, 'preventDefault' | 'stopPropagation'>) {
  event.preventDefault();
  event.stopPropagation();
}

/** Takes a file dropped anywhere on the page. For the content of a modal dialog. */
export function useDroppedFile(onDrop: (file: File) => void): void {
  const take = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    claim(event);
    const [file] = event.dataTransfer.files;
    if (file && event.type === 'drop') onDrop(file);
  });
  useEffect(() => {
    const closed = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, (event) => take(event), { capture: true, signal: closed.signal });
    return () => closed.abort();
  }, []);
}
