import { Sparkles } from 'lucide-react';
import type { Lineup } from '#app/rangers/picker/candidates.ts';
import { Picker, Recruits } from '#app/rangers/picker/picker.tsx';
import type { RecruitsProps } from '#app/state/system-ui.ts';
import { lazyPart } from '#app/ui/deferred.tsx';
import { PREMADES } from '#shared/systems/osr/rangers/premades.ts';
import { Ranger } from '#shared/systems/osr/rangers/ranger.ts';
import { partySheets } from '#shared/table/core/actors/actor.ts';
import { listed } from '#shared/table/core/table/wording.ts';

const LINEUP: Lineup<Pick<Ranger, 'colour' | 'portrait' | 'abilities'>> = {
  builderHint: 'Roll who you are, then who you become. Each die falls once.',
  Builder: lazyPart(async () => (await import('./builder/builder.tsx')).Builder),
  factOf: ({ abilities }) => ({ Icon: Sparkles, text: listed(abilities.map(({ name }) => name)) }),
  premades: PREMADES,
  team: (views) => partySheets(views, Ranger),
};

export const RangerPicker = () => <Picker lineup={LINEUP} />;
export const AddRanger = (props: RecruitsProps) => <Recruits {...props} lineup={LINEUP} />;
