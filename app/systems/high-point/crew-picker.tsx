import { Dices, Sparkles } from 'lucide-react';
import { useViews } from '#app/connection/use-views.ts';
import { type Candidate, unplayed } from '#app/rangers/picker/candidates.ts';
import { AddDialog, PickDialog } from '#app/rangers/picker/picker.tsx';
import type { RecruitsProps } from '#app/state/system-ui.ts';
import { lazyPart } from '#app/ui/deferred.tsx';
import type { Views } from '#shared/engine/kind.ts';
import { PREMADES } from '#shared/systems/high-point/crew/premades.ts';
import {
  ATTRIBUTES,
  LOOK_COLOURS,
  portraitOf,
  Ranger,
} from '#shared/systems/high-point/crew/ranger.ts';
import { nameOf, partySheets } from '#shared/table/core/actors/actor.ts';
import { listed } from '#shared/table/core/table/wording.ts';

const BUILDER = {
  Builder: lazyPart(async () => (await import('./builder.tsx')).Builder),
  builderHint: 'Seven ratings, and talents in your own words.',
};

function looksOf({ look, portrait, ratings, talents }: Omit<Ranger, 'id'>) {
  const best = Math.max(...ratings);
  const facts = [
    { Icon: Dices, text: `${ATTRIBUTES[ratings.indexOf(best)]} ${best}` },
    { Icon: Sparkles, text: listed(talents.map(({ name }) => name)) },
  ].filter(({ text }) => text);
  return {
    colour: LOOK_COLOURS[look],
    portrait: portraitOf({ look, portrait }),
    suited: false,
    facts,
  };
}

function recruitable(views: Views): Candidate[] {
  const taken = new Set(partySheets(views, Ranger).map(({ id }) => nameOf(views, id)));
  return PREMADES.filter(({ name }) => !taken.has(name)).map(({ name, description, ...sheet }) => ({
    ...looksOf(sheet),
    name,
    description,
    command: { type: 'crew.recruit', name },
  }));
}

export function CrewPicker() {
  const candidates = useViews((views) => [
    ...unplayed(views, partySheets(views, Ranger), looksOf),
    ...recruitable(views),
  ]);
  return <PickDialog builder={BUILDER} candidates={candidates} />;
}

export function AddRanger(props: RecruitsProps) {
  return <AddDialog {...props} builder={BUILDER} candidates={useViews(recruitable)} />;
}
