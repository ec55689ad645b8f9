import { useEffect, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useWantsAnimation } from '#app/state/animations.ts';
import { useSystem } from '#app/state/system-ui.ts';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import { stopAll } from '#app/ui/react-effects.ts';
import { useAnimationCommands } from './animation-switches.tsx';
import { cutInFor, type Showing, stands } from './choosing.ts';

const Splash = lazyPart(async () => (await import('./splash.tsx')).Splash);

/** Shows a cut-in for each big moment as it happens. A new one replaces the current one. */
export function CutIns() {
  useAnimationCommands();
  return useWantsAnimation('cutIns') && <LatestCutIn />;
}

function LatestCutIn() {
  const seat = useSeat();
  const system = useSystem();
  const [showing, setShowing] = useState<Showing>();

  useEffect(
    () =>
      stopAll([
        seat.on('frame', (frame) => {
          // A recap often starts just after an episode does, and the title card would cover its opening.
          if (frame.some(([kind, , fields]) => kind === 'screening' && fields))
            setShowing(undefined);
          const next = cutInFor(seat.views, frame, system);
          setShowing((now) => next ?? (now && stands(seat.views, now.entry) ? now : undefined));
        }),
        seat.on('reset', () => setShowing(undefined)),
      ]),
    [seat, system],
  );

  return (
    <Deferred>
      {showing && <Splash key={showing.since} {...showing} onDone={() => setShowing(undefined)} />}
    </Deferred>
  );
}
