import { performerOf, teamCutIn } from '#app/rangers/cut-ins.ts';
import type { CutInOf } from '#app/state/system-ui.ts';
import { standingRangers } from '#shared/systems/osr/combat/cannon.ts';
import { Ranger } from '#shared/systems/osr/rangers/ranger.ts';
import { tableOf } from '#shared/table/core/table/table.ts';

export const cutInOf: CutInOf = (views, entry, _rules, together) => {
  if (entry.moment !== 'finisher')
    return teamCutIn(views, entry, together, {
      name: tableOf(views).name,
      rangers: views.all(Ranger),
    });
  return {
    layout: 'strike',
    lead: 'All together!',
    title: 'Ranger Cannon',
    art: { art: '/art/ranger-cannon.svg' },
    cast: standingRangers(views).map((ranger) => performerOf(views, ranger)),
  };
};
