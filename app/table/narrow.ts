import { useSyncExternalStore } from 'react';

/** Whether the stylesheets have turned panels into bottom sheets. */
export const isNarrow = () => getComputedStyle(document.body).getPropertyValue('--narrow') !== '';

function onResize(listener: () => void) {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

export const useIsNarrow = () => useSyncExternalStore(onResize, isNarrow);
