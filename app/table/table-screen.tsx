import { Board } from '#app/board/board.tsx';
import { SeatContext } from '#app/connection/seat-context.ts';
import { SYSTEM_UIS } from '#app/systems/registry.ts';
import { SystemContext } from '#app/systems/system-ui.ts';
import type { Seat } from '#shared/client/index.ts';
import { tableOf } from '#shared/table/table.ts';

export function TableScreen({ seat }: { seat: Seat }) {
  return (
    <SeatContext value={seat}>
      <SystemContext value={SYSTEM_UIS[tableOf(seat.views).system]}>
        <Board />
      </SystemContext>
    </SeatContext>
  );
}
