import { useEffect } from 'react';
import { create } from 'zustand';
import { useSeat } from '#app/connection/seat-context.ts';
import type { Views } from '#shared/engine/kind.ts';
import type { ActorId } from '#shared/table/actors/actor.ts';
import { Combatant } from '#shared/table/fight/fight.ts';
import { playerOf } from '#shared/table/seats/seat.ts';

/** Whom the GM has handed to bots. It lasts as long as this tab. */
interface Orders {
  readonly enemies: boolean;
  readonly party: boolean;
  /** The one of the party whom the GM keeps. */
  readonly kept: string;
}

export const useOrders = create<Orders>(() => ({ enemies: false, party: false, kept: '' }));

/** Long enough to read what the last turn did. */
const PAUSE_MS = 1400;

/** Those in the fight whom bots may play. Never a player's own. */
export function wardsOf(views: Views, { enemies, party, kept }: Orders): ActorId[] {
  return views
    .all(Combatant)
    .filter(({ side }) => (side === 'party' ? party : enemies))
    .flatMap(({ members }) => members)
    .filter((id) => id !== kept && !playerOf(views, id));
}

/** After each thing that happens, asks the bots whether they have anything to do. */
export function useAutopilot(): void {
  const seat = useSeat();
  const orders = useOrders();
  useEffect(() => {
    if (!orders.enemies && !orders.party) return undefined;
    function prompt() {
      const actors = wardsOf(seat.views, orders);
      const contested = new Set(seat.all('combatant').map(({ side }) => side)).size > 1;
      if (contested && actors.length > 0) void seat.send({ type: 'bots.play', actors });
    }
    let timer = setTimeout(prompt, PAUSE_MS / 2);
    const stop = seat.on('frame', (frame) => {
      const entries = frame.flatMap(
        ([kind, id]) => (kind === 'entry' && seat.get('entry', id)) || [],
      );
      // Otherwise the bots would play again at once what the GM has just taken back.
      if (entries.some(({ retracts }) => retracts))
        useOrders.setState({ enemies: false, party: false });
      if (entries.every(({ speaker }) => speaker)) return;
      clearTimeout(timer);
      timer = setTimeout(prompt, PAUSE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [seat, orders]);
}
