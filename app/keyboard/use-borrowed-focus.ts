import { type RefObject, useEffect } from 'react';

/** Takes a keyboard user to the first button of a passing list, and back again when it goes. */
export function useBorrowedFocus(list: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const lender = document.querySelector<HTMLElement>(':focus-visible');
    if (!lender) return undefined;
    list.current?.querySelector('button')?.focus();
    return () => {
      if (document.activeElement === document.body) lender.focus();
    };
  }, [list]);
}
