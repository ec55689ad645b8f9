import { useEffect, useEffectEvent, useState } from 'react';
import { clamp } from '#app/board/camera/box.ts';
import type { Beat } from '#shared/protocol/questions.ts';
import type { Reel } from './use-reel.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8] as const;
/** How long a beat is held at 1×. The table's own pauses are cut. */
const HOLD_MS = { blow: 2600, told: 1400, untold: 500 };
/** Keys pressed in these belong to them. */
const KEY_OWNERS = 'select, [role=dialog], [role=menu], [role=tablist]';

function holdOf({ frame, fresh }: Beat): number {
  const entries = frame.flatMap(([kind, , fields]) => (kind === 'entry' && fields) || []);
  if (fresh || entries.length === 0) return HOLD_MS.untold;
  return entries.some((entry) => 'impacts' in entry) ? HOLD_MS.blow : HOLD_MS.told;
}

export type Playback = ReturnType<typeof usePlayback>;

/** Runs a reel, by its controls or by the keyboard. */
export function usePlayback(
  { past, length, complete }: Reel,
  autoplay: boolean,
  onEnd: () => void,
) {
  const [place, setPlace] = useState(past.place);
  const [playing, setPlaying] = useState(autoplay);
  const [speed, setSpeed] = useState(1);
  const last = length - 1;

  function seek(to: number) {
    past.goTo(clamp(to, 0, last));
    setPlace(past.place);
  }
  function step(by: number) {
    setPlaying(false);
    seek(place + by);
  }
  function toggle() {
    if (!playing && complete && place === last) seek(0);
    setPlaying(!playing);
  }

  const advance = useEffectEvent(() => {
    if (place < last) return seek(place + 1);
    setPlaying(false);
    return onEnd();
  });
  const starved = place === last && !complete;
  useEffect(() => {
    const beat = past.beats[place];
    if (!playing || starved || !beat) return undefined;
    const timer = setTimeout(() => advance(), holdOf(beat) / speed);
    return () => clearTimeout(timer);
  }, [past, place, playing, speed, starved]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const within = (selector: string) => target instanceof Element && target.closest(selector);
    if (ctrlKey || metaKey || altKey || within(KEY_OWNERS)) return;
    if (key === ' ' && within('button, summary')) return;
    const keys: Record<string, () => void> = {
      ' ': toggle,
      k: toggle,
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      Home: () => seek(0),
      End: () => seek(last),
    };
    if (!keys[key]) return;
    event.preventDefault();
    keys[key]();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  const at = past.beats[place]?.at ?? 0;
  return { place, last, at, playing, speed, setSpeed, setPlaying, seek, step, toggle };
}
