import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import { Playback } from '#shared/table/story/music/playback.ts';

const Player = lazyPart(async () => (await import('./player.tsx')).Player);

/** Plays the table's music. The player is downloaded once something plays, and then stays. */
export function Music() {
  const playing = useViews((views) => Boolean(views.get(Playback, 'playback')?.clips.length));
  const [needed, setNeeded] = useState(playing);
  if (playing && !needed) setNeeded(true);
  return <Deferred>{needed && <Player />}</Deferred>;
}
