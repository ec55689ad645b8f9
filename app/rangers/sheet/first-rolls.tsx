import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { LatestRoll } from '#app/panels/sheets/latest-roll.tsx';
import { useIsNarrow } from '#app/ui/narrow.ts';
import { fightOf } from '#shared/table/combat/fight/fight.ts';
import { ownActor } from '#shared/table/core/seats/seat.ts';

/** Shows a player the dice rolled for their new ranger, and for a new level when the log is folded. */
export function FirstRolls() {
  const { viewer } = useSeat();
  const actor = useViews((views) => ownActor(views, viewer));
  const fight = useViews((views) => fightOf(views) !== undefined);
  const narrow = useIsNarrow();
  // Changing the key clears the roll when a fight starts.
  return (
    <LatestRoll
      key={String(fight)}
      actor={actor}
      shows={({ type }) => type === 'ranger.built' || (narrow && type === 'ranger.levelled')}
    />
  );
}
