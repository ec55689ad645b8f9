import { flushSync } from 'react-dom';
import { openTab } from '#app/table/focus.ts';
import type { ShortcutId } from './shortcuts.ts';
import { useShortcut } from './use-shortcut.ts';

/** A panel marks with `data-shortcut` the controls that a key leads to. */
const controlsOf = (id: ShortcutId, selector = 'button') => [
  ...document.querySelectorAll<HTMLElement>(`[data-shortcut=${id}] :is(${selector})`),
];

/** The shortcuts that lead to the dock and the chat. */
export function useTableKeys(): void {
  useShortcut('action', ({ code }) => {
    const button = controlsOf('action')[Number(code.at(-1)) - 1];
    button?.focus();
    button?.click();
  });
  useShortcut('pass', () => controlsOf('pass')[0]?.focus());
  useShortcut('answer', () => controlsOf('answer')[0]?.focus());
  useShortcut('chat', () => {
    flushSync(() => openTab('log'));
    // The tab's content is mounted a render later.
    requestAnimationFrame(() => controlsOf('chat', 'input, textarea')[0]?.focus());
  });
}
