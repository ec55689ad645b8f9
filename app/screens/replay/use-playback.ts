import { useState } from 'react';
import { useShortcut } from '#app/keyboard/use-shortcut.ts';
import { useTimeout } from '#app/ui/react-effects.ts';
import { clamp } from '#shared/geometry/box.ts';
import type { Beat } from '#shared/protocol/questions.ts';
import type { Recording } from './use-recording.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8] as const;
/** How long each step is shown at 1× speed. Real pauses are skipped. */
const HOLD_MS = { hit: 2600, logged: 1400, silent: 500, perLetter: 50, longestLine: 12_000 };

function holdOf({ frame, fresh }: Beat): number {
  const entries = frame.flatMap(([kind, , fields]) => (kind === 'entry' && fields) || []);
  if (fresh || entries.length === 0) return HOLD_MS.silent;
  // A story scene's line stays long enough to be read.
  if (frame.some(([kind]) => kind === 'speaker')) {
    const letters = entries.map((entry) => ('text' in entry ? entry.text : '')).join('').length;
    return Math.min(HOLD_MS.logged + letters * HOLD_MS.perLetter, HOLD_MS.longestLine);
  }
  return entries.some((entry) => 'impacts' in entry) ? HOLD_MS.hit : HOLD_MS.logged;
}

export type Playback = ReturnType<typeof usePlayback>;

/** The playback state of a recording, with its keyboard shortcuts. */
export function usePlayback(
  { past, length, complete }: Recording,
  autoplay: boolean,
  onEnd: () => void,
) {
  const [position, setPosition] = useState(past.position);
  const [playing, setPlaying] = useState(autoplay);
  const [speed, setSpeed] = useState(1);
  const last = length - 1;

  function seek(to: number) {
    past.goTo(clamp(to, 0, last));
    setPosition(past.position);
  }
  function stepBy(by: number) {
    setPlaying(false);
    seek(position + by);
  }
  function toggle() {
    if (!playing && complete && position === last) seek(0);
    setPlaying(!playing);
  }

  const step = past.steps[position];
  const buffering = position === last && !complete;
  useTimeout(playing && !buffering && step, step ? holdOf(step) / speed : 0, () => {
    if (position < last) return seek(position + 1);
    setPlaying(false);
    return onEnd();
  });

  useShortcut('play', toggle);
  useShortcut('playAnyway', toggle);
  useShortcut('scrub', ({ key }) => stepBy(key === 'ArrowLeft' ? -1 : 1));
  useShortcut('jump', ({ key }) => seek(key === 'Home' ? 0 : last));

  const at = step?.at ?? 0;
  return { position, last, at, playing, speed, setSpeed, setPlaying, seek, stepBy, toggle };
}
