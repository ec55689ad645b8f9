import { type ReactNode, use, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { prepareMap } from '#app/board/map/map.ts';
import { imageUrl } from '#app/connection/images.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { followHistory, useReplayRequest } from '#app/state/replay.ts';
import { SystemContext, type SystemUi } from '#app/state/system-ui.ts';
import { loadSystemUi } from '#app/systems/registry.ts';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import { withPortraits } from '#shared/table/core/portraits/portrait.ts';
import { LoadingPage } from '../layout/card-page.tsx';
import { Overlay } from '../layout/overlay.tsx';
import bar from '../layout/top-bar.module.css';
import { TableScreen } from './table-screen.tsx';

const Replay = lazyPart(async () => (await import('../replay/replay.tsx')).Replay);
const WatchScreen = lazyPart(async () => (await import('../watch/watch-screen.tsx')).WatchScreen);

const WATCH_SCREEN = (
  <Deferred fallback={<LoadingPage />}>
    <WatchScreen />
  </Deferred>
);

// Games are imported from this script, so that their scripts do not repeat its modules.
export { loadSystemUi };

export function SeatScreen({ game }: { game: Promise<SystemUi> }) {
  return (
    <Deferred fallback={<WhileGameLoads />}>
      <WithSystem loading={game} />
    </Deferred>
  );
}

/** Lays out the panels' empty frame, which tells what part of the map to download meanwhile. */
function WhileGameLoads() {
  const seat = useSeat();
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (frame.current) prepareMap(seat, frame.current);
  }, [seat]);
  return (
    <>
      <LoadingPage />
      <div ref={frame} style={{ position: 'fixed', inset: 0, visibility: 'hidden' }}>
        <Overlay>
          <header className={bar.bar} />
        </Overlay>
      </div>
    </>
  );
}

/** Provides the game, with figures that use this table's uploaded portraits. */
function WithSystem({ loading }: { loading: Promise<SystemUi> }) {
  const seat = useSeat();
  const game = use(loading);
  const system = useMemo(
    () => ({ ...game, rules: withPortraits(game.rules, (image) => imageUrl(seat, image)) }),
    [seat, game],
  );
  const watching = seat.viewer.role === 'spectator';
  return (
    <SystemContext value={system}>
      <LiveOrReplay>{watching ? WATCH_SCREEN : <TableScreen />}</LiveOrReplay>
    </SystemContext>
  );
}

/** The live table, or the replay that has replaced it. */
function LiveOrReplay({ children }: { children: ReactNode }) {
  const request = useReplayRequest((state) => state.request);
  useEffect(() => {
    addEventListener('popstate', followHistory);
    return () => removeEventListener('popstate', followHistory);
  }, []);
  if (!request) return children;
  return (
    <Deferred fallback={<LoadingPage />}>
      <Replay key={request.at} request={request} />
    </Deferred>
  );
}
