import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { type Animation, useWantsAnimation } from './animations.ts';

/** An animation that comes this soon after the last of its kind is brief. */
const BRIEF_WITHIN_MS = 6000;

interface Playing<Subject> {
  readonly key: number;
  readonly subject: Subject;
  readonly brief: boolean;
}

/** While `active`, calls `skip` on Escape or any press, which still reaches whatever it was meant for. */
export function useSkip(active: boolean, skip: (event: Event) => void): void {
  const onSkip = useEffectEvent(skip);
  useEffect(() => {
    if (!active) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', (event) => onSkip(event), options);
    addEventListener('keydown', (event) => event.key === 'Escape' && onSkip(event), options);
    return () => listening.abort();
  }, [active]);
}

/**
 * Plays one animation of a kind at a time, if the viewer wants that kind. A new one replaces the
 * current one, and the viewer can skip it.
 */
export function useAnimation<Subject>(kind: Animation) {
  const wanted = useWantsAnimation(kind);
  const [playing, setPlaying] = useState<Playing<Subject>>();
  const last = useRef({ key: 0, at: -Infinity });
  const end = useCallback(() => setPlaying(undefined), []);

  const play = useCallback(
    (subject: Subject) => {
      if (!wanted || document.hidden) return;
      const before = last.current;
      last.current = { key: before.key + 1, at: performance.now() };
      setPlaying({
        key: last.current.key,
        subject,
        brief: last.current.at - before.at < BRIEF_WITHIN_MS,
      });
    },
    [wanted],
  );

  useSkip(playing !== undefined, end);
  return { playing, play, end };
}
