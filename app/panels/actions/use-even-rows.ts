import { useLayoutEffect, useRef } from 'react';

const MOST_ABREAST = 4;

function arrange(row: HTMLElement): void {
  row.removeAttribute('data-wrapped');
  const wraps =
    row.offsetHeight > Math.max(...[...row.children].map((child) => child.clientHeight)) * 1.5;
  const count = row.childElementCount;
  const rows = Math.max(2, Math.ceil(count / MOST_ABREAST));
  row.style.setProperty('--columns', String(Math.ceil(count / rows)));
  row.toggleAttribute('data-wrapped', wraps);
}

/**
 * Gives a row whose children do not fit `data-wrapped`, and the `--columns` that share them evenly.
 * It is measured, because players name their own attacks. `words` must change when the children do.
 */
export function useEvenRows(words: string) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const row = ref.current;
    if (!row || !words) return undefined;
    arrange(row);
    // An observer's callback must not resize what it observes.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => arrange(row)));
    observer.observe(row);
    return () => observer.disconnect();
  }, [words]);
  return ref;
}
