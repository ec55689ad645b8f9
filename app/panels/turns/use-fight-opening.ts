import { useEffect } from 'react';
import { camera, glideTo } from '#app/board/camera/camera.ts';
import { firstShot } from '#app/board/camera/first-shot.ts';
import { LEAST_NAMED_SCALE } from '#app/board/sprites/nameplate.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { openTab, useFocus } from '#app/table/focus.ts';
import { isNarrow } from '#app/table/narrow.ts';
import { fightOf } from '#shared/table/fight/fight.ts';
import { stageOf } from '#shared/table/scenes/scene.ts';
import { ownActor } from '#shared/table/seats/seat.ts';

/**
 * Frames a fight as it starts, for a player or from too far out for names, and trades the bestiary
 * for the log. On a small screen it also closes in on a player's new ranger.
 */
export function useFightOpening(): void {
  const seat = useSeat();
  useEffect(() => {
    const look = () => ({ fight: fightOf(seat.views), own: ownActor(seat.views, seat.viewer) });
    let now = look();
    return seat.on('frame', () => {
      const before = now;
      now = look();
      const { backstage, side } = useFocus.getState();
      if (backstage) return;
      const [started, arrived] = [!before.fight && now.fight, !before.own && now.own];
      if (started && side.tab === 'enemies') openTab('log');
      const distant = camera().scale < LEAST_NAMED_SCALE;
      if (started ? distant || now.own : arrived && distant && isNarrow())
        glideTo(firstShot(seat.views, stageOf(seat.views).id));
    });
  }, [seat]);
}
