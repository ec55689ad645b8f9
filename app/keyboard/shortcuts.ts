export interface Shortcut {
  readonly group: 'Map' | 'Your turn' | 'Table' | 'Replay';
  readonly does: string;
  /** In the notation of tinykeys. */
  readonly keys: readonly string[];
  /** The keys as the list prints them. */
  readonly shown: readonly string[];
  /** It goes on while the key is held. */
  readonly repeats?: boolean;
  /** Its keys belong to a focused element that matches this. */
  readonly yieldsTo?: string;
  /** It works in an open dialog or menu too. */
  readonly anywhere?: boolean;
  /** It works in a text field too. */
  readonly whileTyping?: boolean;
}

const SCROLLERS = '[role=log], [role=tabpanel], [type=range], [type=radio]';

/** Every shortcut. `useShortcut` binds them, and `?` lists them. */
export const SHORTCUTS = {
  step: {
    group: 'Map',
    does: 'Move your token, or the cursor while aiming or placing. A step into a door opens it.',
    keys: ['(Arrow.+)', '(Numpad[2468])'],
    shown: ['←', '↑', '↓', '→'],
    repeats: true,
    yieldsTo: SCROLLERS,
  },
  diagonal: {
    group: 'Map',
    does: 'The same, diagonally',
    keys: ['(Numpad[1379])'],
    shown: ['Num 7', '9', '1', '3'],
    repeats: true,
    yieldsTo: SCROLLERS,
  },
  pan: {
    group: 'Map',
    does: 'Pan',
    keys: ['Shift+ArrowLeft', 'Shift+ArrowUp', 'Shift+ArrowDown', 'Shift+ArrowRight'],
    shown: ['Shift', 'Arrows'],
    repeats: true,
    yieldsTo: SCROLLERS,
  },
  confirm: { group: 'Map', does: 'Aim or place at the cursor', keys: ['Enter'], shown: ['Enter'] },
  back: { group: 'Map', does: 'Put the tool down, or deselect', keys: ['Escape'], shown: ['Esc'] },
  remove: {
    group: 'Map',
    does: 'Remove the selected enemies and objects (GM)',
    keys: ['Delete', 'Backspace'],
    shown: ['Delete'],
  },
  menu: {
    group: 'Map',
    does: 'Open the menu of the selection, your token or the ground',
    keys: ['ContextMenu', 'Shift+F10'],
    shown: ['Menu', 'Shift+F10'],
  },
  edit: { group: 'Map', does: 'Edit the selected object (GM)', keys: ['F2'], shown: ['F2'] },
  // The browser turns these keys into its own events.
  clipboard: {
    group: 'Map',
    does: 'Copy, cut and paste (GM)',
    keys: [],
    shown: ['Ctrl+C', 'X', 'V'],
  },
  duplicate: {
    group: 'Map',
    does: 'Duplicate (GM)',
    keys: ['Control+d', 'Meta+d'],
    shown: ['Ctrl+D'],
  },
  turnObject: {
    group: 'Map',
    does: 'Turn the selected props or lights, or with Shift turn them back (GM)',
    keys: ['r', 'Shift+r'],
    shown: ['R'],
  },
  resizeObject: {
    group: 'Map',
    does: 'Shrink or enlarge the selected props or lights (GM)',
    keys: ['BracketLeft', 'BracketRight'],
    shown: ['[', ']'],
  },
  switchLight: {
    group: 'Map',
    does: 'Switch the selected lights, or those that the selection carries (GM)',
    keys: ['l'],
    shown: ['L'],
  },
  zoomIn: { group: 'Map', does: 'Zoom in', keys: ['+', 'Shift++', '='], shown: ['+'] },
  zoomOut: { group: 'Map', does: 'Zoom out', keys: ['-'], shown: ['−'] },
  fit: { group: 'Map', does: 'Fit the map', keys: ['0'], shown: ['0'] },
  tokenList: { group: 'Your turn', does: 'List who is where', keys: ['w'], shown: ['W'] },
  action: {
    group: 'Your turn',
    does: 'Take an action, counting from the left',
    keys: ['(Digit[1-9])'],
    shown: ['1–9'],
  },
  answer: {
    group: 'Your turn',
    does: 'Go to a call for help, or another prompt',
    keys: ['h'],
    shown: ['H'],
  },
  pass: { group: 'Your turn', does: 'Go to ending the turn', keys: ['e'], shown: ['E'] },
  search: {
    group: 'Table',
    does: 'Search, even while typing',
    keys: ['Control+k', 'Meta+k'],
    shown: ['Ctrl+K'],
    whileTyping: true,
  },
  chat: { group: 'Table', does: 'Write in the chat', keys: ['c'], shown: ['C'] },
  next: { group: 'Table', does: 'Go to the episode’s Next (GM)', keys: ['n'], shown: ['N'] },
  undo: {
    group: 'Table',
    does: 'Undo',
    keys: ['Control+z', 'Meta+z'],
    shown: ['Ctrl+Z'],
    anywhere: true,
  },
  redo: {
    group: 'Table',
    does: 'Redo',
    keys: ['Control+Shift+z', 'Meta+Shift+z', 'Control+y'],
    shown: ['Ctrl+Shift+Z'],
    anywhere: true,
  },
  help: { group: 'Table', does: 'List these shortcuts', keys: ['?', 'Shift+?'], shown: ['?'] },
  play: {
    group: 'Replay',
    does: 'Play or pause',
    keys: ['Space'],
    shown: ['Space'],
    yieldsTo: 'button, summary',
  },
  playAnyway: { group: 'Replay', does: 'The same, even on a button', keys: ['k'], shown: ['K'] },
  scrub: {
    group: 'Replay',
    does: 'Step back or on',
    keys: ['ArrowLeft', 'ArrowRight'],
    shown: ['←', '→'],
    repeats: true,
  },
  jump: {
    group: 'Replay',
    does: 'Go to the start or the end',
    keys: ['Home', 'End'],
    shown: ['Home', 'End'],
  },
} as const satisfies Record<string, Shortcut>;

export type ShortcutId = keyof typeof SHORTCUTS;
