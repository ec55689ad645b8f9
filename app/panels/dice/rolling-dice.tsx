import { useNewEntries } from '#app/connection/new-entries.ts';
import { useAnimation } from '#app/state/use-animation.ts';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import { lastRollIn, type Roll } from './roll.ts';

const Tumble = lazyPart(async () => (await import('./tumble.tsx')).Tumble);

/** Tumbles each new roll at the top right of its parent. A seat is sent only the dice that it may see. */
export function RollingDice() {
  const { playing, play, end } = useAnimation<Roll>('dice');
  useNewEntries((entries) => {
    const roll = lastRollIn(entries);
    if (roll) play(roll);
  });
  return (
    <Deferred>
      {playing && (
        <Tumble key={playing.key} roll={playing.subject} brief={playing.brief} onEnd={end} />
      )}
    </Deferred>
  );
}
