import { useShortcut } from '#app/keyboard/use-shortcut.ts';

/** In degrees. */
export const TURN = 15;

interface Transforms {
  turn: (degrees: number) => void;
  /** One step smaller or larger. */
  resize: (steps: -1 | 1) => void;
}

/** Binds the keys that turn and resize the selection, while `active`. */
export function useTransformKeys(active: boolean, { turn, resize }: Transforms): void {
  useShortcut('turnObject', ({ shiftKey }) => turn(shiftKey ? -TURN : TURN), active);
  useShortcut('resizeObject', ({ code }) => resize(code === 'BracketLeft' ? -1 : 1), active);
}
