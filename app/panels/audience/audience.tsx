import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import { meterState } from '#shared/table/story/audience/cheers.ts';
import { pollOf } from '#shared/table/story/audience/poll.ts';

const SpectatorPanels = lazyPart(
  async () => (await import('./spectator-panels.tsx')).SpectatorPanels,
);
const GmPanels = lazyPart(async () => (await import('./gm-panels.tsx')).GmPanels);

/** The cheer meter and the poll, for a spectator or the GM. `display` is for a stream or a TV. */
export function Audience({ display = false }: { display?: boolean }) {
  const { role } = useSeat().viewer;
  const isActive = useViews((views) => meterState(views) !== 'off' || pollOf(views) !== undefined);
  if (role === 'player') return null;
  return (
    <Deferred>
      {role === 'gm' ? <GmPanels /> : isActive && <SpectatorPanels display={display} />}
    </Deferred>
  );
}
