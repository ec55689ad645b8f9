import { useEffect, useEffectEvent, useState } from 'react';
import { toast } from './toast.tsx';

const EVENTS = ['dragenter', 'dragover', 'dragleave', 'drop', 'paste'] as const;

/** Text copied from a document also carries an image of itself. In a field, paste the text. */
const isTyping = ({ target, clipboardData }: ClipboardEvent) =>
  (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) &&
  clipboardData?.types.includes('text/plain');

/** Browsers name every pasted picture "image". */
const named = (file: File) =>
  new File([file], file.name.replace(/^image(?=\.\w+$)/, 'Pasted picture'), { type: file.type });

/** Where files were let go. A paste has no place. */
export type DropPlace = Pick<DragEvent, 'target' | 'clientX' | 'clientY'>;

/**
 * Handles files dropped or pasted anywhere on the page. Returns whether a file is being dragged
 * over it. `wanted` is told whether they are over an element marked `data-takes-files`.
 */
export function useDroppedFiles(
  onFiles: (files: File[], place?: DropPlace) => void,
  wanted: (claimed: boolean) => boolean = () => true,
): boolean {
  const [over, setOver] = useState(false);
  const take = useEffectEvent((event: DragEvent | ClipboardEvent) => {
    const pasted = 'clipboardData' in event;
    const carried = pasted ? event.clipboardData : event.dataTransfer;
    if (!carried?.types.includes('Files') || (pasted && isTyping(event))) return;
    const claimed = event.target instanceof Element && event.target.closest('[data-takes-files]');
    if (!wanted(Boolean(claimed))) {
      setOver(false);
      return;
    }
    // Otherwise the browser would open the file.
    event.preventDefault();
    event.stopPropagation();
    const files = [...carried.files];
    const dropped = event.type === 'drop';
    setOver(!pasted && !dropped && (event.type !== 'dragleave' || event.relatedTarget !== null));
    if (pasted) onFiles(files.map(named));
    else if (dropped) onFiles(files, event);
  });
  useEffect(() => {
    const closed = new AbortController();
    for (const type of EVENTS)
      document.addEventListener(type, (event) => take(event), {
        capture: true,
        signal: closed.signal,
      });
    return () => closed.abort();
  }, []);
  return over;
}

/** Like `useDroppedFiles`, for a single file. */
export const useDroppedFile = (onFile: (file: File) => void): boolean =>
  useDroppedFiles(([first, ...others]) => {
    if (!first) return;
    if (others.length > 0) toast(`This takes one file at a time, so only ${first.name} is used.`);
    onFile(first);
  });
