import { type RefObject, useEffect } from 'react';
import { flushSync } from 'react-dom';
import { openTab } from '#app/state/ui-state.ts';

/** Dialogs, menus and lists restore the focus themselves within this time. */
const GRACE_MS = 100;

/** The element last focused by keyboard, then its ancestors. Kept across changes of screen. */
let focusPath: HTMLElement[] = [];

const isShown = (element: Element) => element.getClientRects().length > 0;

/**
 * The panel that held the removed control, or else the last element in the same area. Focusing a
 * panel rather than a button keeps a second Enter from pressing anything.
 */
function nextFocus(): HTMLElement | null {
  const part =
    focusPath.slice(1).find((element) => element.closest('main') && isShown(element)) ??
    document.querySelector('[data-shortcut=answer]');
  const left = [...(part?.querySelectorAll<HTMLElement>('section, button') ?? [])];
  const last = left.findLast(isShown);
  return (
    part?.closest('section') ?? last?.closest('section') ?? last ?? document.querySelector('main')
  );
}

function recover(): void {
  const next = focusPath.length > 0 && document.activeElement === document.body && nextFocus();
  if (!next) return;
  if (next.tabIndex < 0) next.tabIndex = -1;
  next.focus({ preventScroll: true });
}

/** Moves the focus somewhere nearby when the focused control is removed or hidden. */
export function useFocusRecovery(): void {
  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    const later = () => setTimeout(recover, GRACE_MS);
    const changes = new MutationObserver(() => {
      const [control] = focusPath;
      if (!control?.isConnected || control.closest('[hidden]')) later();
    });

    function follow(path: readonly EventTarget[]) {
      focusPath = path.filter((node) => node instanceof HTMLElement);
      // Pointer users do not need the observer.
      if (focusPath.length === 0) changes.disconnect();
      else
        changes.observe(document.body, {
          subtree: true,
          childList: true,
          attributeFilter: ['hidden'],
        });
    }

    addEventListener(
      'focusin',
      (event) =>
        follow(document.activeElement?.matches(':focus-visible') ? event.composedPath() : []),
      options,
    );
    addEventListener('pointerdown', () => follow([]), options);
    // Escape blurs the chat field without focusing anything else.
    addEventListener('keyup', ({ key }) => key === 'Escape' && later(), options);
    follow(focusPath);
    later();
    return () => {
      stop.abort();
      changes.disconnect();
    };
  }, []);
}

/** Moves keyboard focus to a list's first button, and restores it when the list closes. */
export function useTemporaryFocus(list: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const previous = document.querySelector<HTMLElement>(':focus-visible');
    if (!previous) return undefined;
    list.current?.querySelector('button')?.focus();
    return () => {
      if (document.activeElement === document.body) previous.focus();
    };
  }, [list]);
}

/** Opens the log, and puts the cursor in the chat box. */
export function focusChat(): void {
  flushSync(() => openTab('log'));
  // The tab's content is mounted a render later.
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>('[data-shortcut=chat] :is(input, textarea)')?.focus(),
  );
}
