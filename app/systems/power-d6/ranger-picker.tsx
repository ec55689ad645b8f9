import { Crosshair, Sword } from 'lucide-react';
import type { Lineup } from '#app/rangers/picker/candidates.ts';
import { Picker, Recruits } from '#app/rangers/picker/picker.tsx';
import type { RecruitsProps } from '#app/state/system-ui.ts';
import { lazyPart } from '#app/ui/deferred.tsx';
import { PREMADES } from '#shared/systems/power-d6/creation/premades.ts';
import { Ranger } from '#shared/systems/power-d6/rangers/ranger.ts';
import { partySheets } from '#shared/table/core/actors/actor.ts';

const LINEUP: Lineup<Pick<Ranger, 'colour' | 'portrait' | 'weapon'>> = {
  premades: PREMADES,
  team: (views) => partySheets(views, Ranger),
  factOf: ({ weapon }) => ({
    Icon: weapon.reach === 'melee' ? Sword : Crosshair,
    text: weapon.name,
  }),
  Builder: lazyPart(async () => (await import('./builder/ranger-builder.tsx')).RangerBuilder),
  builderHint: 'Four short steps. Then the dice give HP and energy.',
};

export const RangerPicker = () => <Picker lineup={LINEUP} />;
export const AddRanger = (props: RecruitsProps) => <Recruits {...props} lineup={LINEUP} />;
