import { useEffect } from 'react';

/** Dialogs, menus and lists hand the focus back by themselves, within this time. */
const GRACE_MS = 100;

/** What the keyboard last focused, and then its ancestors. It outlasts a change of screen. */
let trail: HTMLElement[] = [];

const isShown = (element: Element) => element.getClientRects().length > 0;

/**
 * The panel that the lost control was in, or else the last thing left in its part of the screen.
 * It is a panel and not a neighbouring button, so that a second Enter does nothing unmeant.
 */
function heir(): HTMLElement | null {
  const part =
    trail.slice(1).find((element) => element.closest('main') && isShown(element)) ??
    document.querySelector('[data-shortcut=answer]');
  const left = [...(part?.querySelectorAll<HTMLElement>('section, button') ?? [])];
  const last = left.findLast(isShown);
  return (
    part?.closest('section') ?? last?.closest('section') ?? last ?? document.querySelector('main')
  );
}

function recover(): void {
  const next = trail.length > 0 && document.activeElement === document.body && heir();
  if (!next) return;
  if (next.tabIndex < 0) next.tabIndex = -1;
  next.focus({ preventScroll: true });
}

/** Keeps a keyboard user's place when the control that they are on goes away. */
export function useKeptFocus(): void {
  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    const later = () => setTimeout(recover, GRACE_MS);
    const changes = new MutationObserver(() => {
      const [control] = trail;
      if (!control?.isConnected || control.closest('[hidden]')) later();
    });

    function follow(path: readonly EventTarget[]) {
      trail = path.filter((node) => node instanceof HTMLElement);
      // Someone who points pays nothing for this.
      if (trail.length === 0) changes.disconnect();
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
    // Escape leaves the chat for nowhere in particular.
    addEventListener('keyup', ({ key }) => key === 'Escape' && later(), options);
    follow(trail);
    later();
    return () => {
      stop.abort();
      changes.disconnect();
    };
  }, []);
}
