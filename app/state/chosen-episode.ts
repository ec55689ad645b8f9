import { create } from 'zustand';
import { useViews } from '#app/connection/use-views.ts';
import {
  nextStepOf,
  type OrderId,
  RunningOrder,
  runningOrderOf,
} from '#shared/table/story/running-order/running-order.ts';

const useChoice = create<{ readonly order?: OrderId }>(() => ({}));

export const chooseEpisode = (order: OrderId | undefined) => useChoice.setState({ order });

/** The episode in the GM's tab: their choice, or the running one, or the first with steps to play. */
export function useChosenEpisode(): RunningOrder | undefined {
  const chosen = useChoice(({ order }) => order);
  return useViews((views) => {
    const all = views.all(RunningOrder);
    const usual = runningOrderOf(views) ?? all.find(nextStepOf) ?? all.at(-1);
    return all.find(({ id }) => id === chosen) ?? usual;
  });
}
