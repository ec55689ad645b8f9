import { useEffect } from 'react';
import { camera, glideTo } from '#app/board/camera/camera.ts';
import { firstShot } from '#app/board/camera/first-shot.ts';
import { LEAST_NAMED_SCALE } from '#app/board/sprites/nameplate.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { openTab, useFocus } from '#app/table/focus.ts';
import { fightOf } from '#shared/table/fight/fight.ts';
import { stageOf } from '#shared/table/scenes/scene.ts';

/** As a fight starts, closes in from a view too distant for names, and trades the bestiary for the log. */
export function useFightOpening(): void {
  const seat = useSeat();
  useEffect(() => {
    let fight = fightOf(seat.views);
    return seat.on('frame', () => {
      const before = fight;
      fight = fightOf(seat.views);
      const { backstage, side } = useFocus.getState();
      if (before || !fight || backstage) return;
      if (side.tab === 'enemies') openTab('log');
      if (camera().scale < LEAST_NAMED_SCALE)
        glideTo(firstShot(seat.views, stageOf(seat.views).id));
    });
  }, [seat]);
}
