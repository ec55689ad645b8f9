import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { Picks } from '#app/panels/builder/picks.tsx';
import type { Views } from '#shared/engine/kind.ts';
import { Ranger } from '#shared/systems/power-d6/rangers/ranger.ts';
import { nameOf } from '#shared/table/actors/actor.ts';

const rangerOptions = (views: Views) =>
  views.all(Ranger).map(({ id }) => ({ value: id, label: nameOf(views, id) }));

/** A field for choosing among the team, which starts with everyone. */
export function useRangerPicks() {
  const options = useViews(rangerOptions);
  const everyone = options.map(({ value }) => value);
  const [picked, setPicked] = useState<readonly string[]>(everyone);
  const actors = everyone.filter((id) => picked.includes(id));
  return {
    actors,
    picks: (
      <Picks
        label="Who"
        options={options}
        value={actors}
        onChange={setPicked}
        error={actors.length === 0 ? 'Pick at least one ranger.' : undefined}
      />
    ),
  };
}
