import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { CommandMessage } from '#shared/client/index.ts';
import type { Views } from '#shared/engine/kind.ts';
import { type ActorId, nameOf } from '#shared/table/actors/actor.ts';
import type { Looks } from '#shared/table/actors/looks.ts';
import { Dossier } from '#shared/table/dossiers/dossier.ts';
import { playerOf } from '#shared/table/seats/seat.ts';

/** The one line that sets a ranger apart on their card. */
interface Fact {
  readonly Icon: LucideIcon;
  readonly text: string;
}

/** What the picker needs of a game. `Sheet` is what its designs and its rangers have in common. */
export interface Lineup<Sheet extends Looks> {
  readonly premades: readonly (Sheet & { readonly name: string; readonly description: string })[];
  team(views: Views): readonly (Sheet & { readonly id: ActorId })[];
  factOf(sheet: Sheet): Fact;
  readonly Builder: ComponentType<{ onDone: () => void }>;
  readonly builderHint: string;
}

/** A ranger on offer, and the command that takes them. */
export interface Candidate extends Looks {
  readonly name: string;
  readonly fact: Fact;
  readonly description: string | undefined;
  readonly command: CommandMessage;
}

/** The ready-made rangers whose colour is free. */
export function recruitable<Sheet extends Looks>(views: Views, lineup: Lineup<Sheet>): Candidate[] {
  const taken = new Set(lineup.team(views).map(({ colour }) => colour));
  return lineup.premades
    .filter(({ colour }) => !taken.has(colour))
    .map((design) => ({
      ...design,
      fact: lineup.factOf(design),
      command: { type: 'ranger.recruit', colour: design.colour },
    }));
}

/** The rangers at the table whom nobody plays. */
export function unclaimed<Sheet extends Looks>(views: Views, lineup: Lineup<Sheet>): Candidate[] {
  return lineup
    .team(views)
    .filter(({ id }) => !playerOf(views, id))
    .map((ranger) => ({
      colour: ranger.colour,
      portrait: ranger.portrait,
      fact: lineup.factOf(ranger),
      name: nameOf(views, ranger.id),
      description: views.get(Dossier, ranger.id)?.description,
      command: { type: 'seat.claim', actor: ranger.id },
    }));
}
