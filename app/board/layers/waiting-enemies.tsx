import { useViews } from '#app/connection/use-views.ts';
import { useChosenEpisode } from '#app/state/chosen-episode.ts';
import { resetTool, useUiState } from '#app/state/ui-state.ts';
import { RunningOrder, runningOrderOf } from '#shared/table/story/running-order/running-order.ts';
import { arrivalOf, subjectOf, waitingIn } from '#shared/table/story/running-order/steps.ts';
import { useBoard } from '../board-context.ts';
import { COLOUR } from '../canvas/context.ts';
import { useTool } from '../tools/use-tool.ts';
import { CellMark } from './overlays.tsx';

/** The GM's marks where an episode's enemies will arrive, and the tool that moves a mark. */
export function WaitingEnemies() {
  const { seat, scene, grid, rules, send } = useBoard();
  const chosen = useChosenEpisode();
  const preparing = useUiState(({ side }) => side.tab === 'episode');
  const marks = useViews((views) => {
    const order = preparing ? chosen : runningOrderOf(views);
    const waiting = waitingIn(order?.steps ?? [], scene.id).flatMap((step) => {
      const name = subjectOf(rules, views, step);
      return name ? { cell: arrivalOf(views, step).at, name } : [];
    });
    const keyOf = ({ cell }: (typeof waiting)[number]) => `${cell.x},${cell.y}`;
    return [...new Map(waiting.map((one) => [keyOf(one), one.cell]))].map(([key, cell]) => ({
      key,
      cell,
      names: waiting.filter((one) => keyOf(one) === key).map(({ name }) => `Waiting: ${name}`),
    }));
  });

  useTool('waiting', ({ order, step }) => ({
    keyboard: true,
    tap({ at }) {
      resetTool();
      const old = seat.views.get(RunningOrder, order)?.steps.find(({ id }) => id === step);
      if (old?.type !== 'enemies') return;
      const plan = { ...old, scene: scene.id, at: grid.cellAt(at) };
      void send({ type: 'episode.edit-step', order, step, plan });
    },
  }));

  return marks.map(({ key, cell, names }) => (
    <CellMark key={key} cell={cell} lines={names} colour={COLOUR.warning} />
  ));
}
