import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { ownActor } from '#shared/table/seats/seat.ts';
import { LatestRoll } from '../sheet/latest-roll.tsx';

const BUILT = ['ranger.built'];

/** The dice behind a newly built ranger's HP and energy, for their player. */
export function FirstRolls() {
  const { viewer } = useSeat();
  return <LatestRoll actor={useViews((views) => ownActor(views, viewer))} types={BUILT} />;
}
