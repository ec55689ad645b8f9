import type { CutIn, Performer } from '#app/state/system-ui.ts';
import type { Entry } from '#shared/engine/entry.ts';
import type { Views } from '#shared/engine/kind.ts';
import { emblemOf, RANGER_COLOURS } from '#shared/rangers/colours.ts';
import { helmetArt, type Teammates } from '#shared/rangers/looks.ts';
import { type ActorId, isInParty, nameOf } from '#shared/table/core/actors/actor.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';

type Ranger = Teammates[number] & { readonly morphed: boolean };

interface Team {
  readonly name: string;
  readonly catchphrase?: string;
  /** Every ranger in view, on any side. */
  readonly rangers: readonly Ranger[];
}

export const performerOf = (views: Views, ranger: Teammates[number]): Required<Performer> => ({
  id: ranger.id,
  name: nameOf(views, ranger.id),
  role: `${capitalised(ranger.colour)} Ranger`,
  art: helmetArt(ranger),
  face: ranger.portrait,
  colour: RANGER_COLOURS[ranger.colour],
  emblem: emblemOf(ranger.colour),
});

/** The title card, the morph and the roll call, in the games whose rangers morph. */
export function teamCutIn(
  views: Views,
  { moment, actor, text }: Entry,
  together: readonly ActorId[],
  { name, catchphrase, rangers }: Team,
): CutIn | undefined {
  const team = rangers.filter(({ id }) => isInParty(views, id));
  const castOf = (some: readonly Ranger[]) => some.map((one) => performerOf(views, one));
  if (moment === 'opening') return { layout: 'title', lead: name, title: text, cast: castOf(team) };

  const ranger = rangers.find(({ id }) => id === actor);
  if (moment !== 'morph' || !ranger) return undefined;
  // A ranger on another side morphs alone, and without the team's words.
  const isOurs = team.includes(ranger);
  const call = isOurs && catchphrase;
  const joined = together.flatMap((id) => team.find((one) => one.id === id && one.morphed) ?? []);
  if (isOurs && joined.length > 1)
    return { layout: 'line-up', lead: call || 'Roll call!', title: name, cast: castOf(joined) };
  const alone = performerOf(views, ranger);
  return { layout: 'morph', lead: call || 'Morph!', title: alone.name, cast: [alone] };
}
