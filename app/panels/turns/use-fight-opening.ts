import { useEffect } from 'react';
import { camera, glideTo } from '#app/board/camera/camera.ts';
import { firstShot } from '#app/board/camera/first-shot.ts';
import { LEAST_NAMED_SCALE } from '#app/board/sprites/nameplate.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { openTab, useFocus } from '#app/table/focus.ts';
import { fightOf } from '#shared/table/fight/fight.ts';
import { stageOf } from '#shared/table/scenes/scene.ts';
import { ownActor } from '#shared/table/seats/seat.ts';

/**
 * Closes in from a view too distant for names as a fight starts, or as a player takes a ranger.
 * A fight also trades the bestiary for the log.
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
      if ((started || arrived) && camera().scale < LEAST_NAMED_SCALE)
        glideTo(firstShot(seat.views, stageOf(seat.views).id));
    });
  }, [seat]);
}
