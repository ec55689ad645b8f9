import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { CommandMessage } from '#shared/client/index.ts';
import type { Views } from '#shared/engine/kind.ts';
import type { ColourName } from '#shared/rangers/colours.ts';
import type { Looks } from '#shared/rangers/looks.ts';
import { type ActorId, nameOf } from '#shared/table/core/actors/actor.ts';
import { Dossier } from '#shared/table/core/dossiers/dossier.ts';
import { playerOf } from '#shared/table/core/seats/seat.ts';

/** A line that sets a ranger apart on their card. */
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

/** A ranger that can be picked, and the command that picks them. */
export interface Candidate {
  /** Set for someone who is already on the team. */
  readonly id?: ActorId;
  readonly name: string;
  readonly colour: ColourName;
  readonly portrait: string;
  /** Whether they morph, and so have their colour's helmet and title. */
  readonly suited: boolean;
  readonly facts: readonly Fact[];
  readonly description: string | undefined;
  readonly command: CommandMessage;
}

const looksOf = <Sheet extends Looks>(lineup: Lineup<Sheet>, sheet: Sheet) => ({
  colour: sheet.colour,
  portrait: sheet.portrait,
  suited: true,
  facts: [lineup.factOf(sheet)],
});

/** The ready-made rangers whose colour is free. */
export function recruitable<Sheet extends Looks>(views: Views, lineup: Lineup<Sheet>): Candidate[] {
  const taken = new Set(lineup.team(views).map(({ colour }) => colour));
  return lineup.premades
    .filter(({ colour }) => !taken.has(colour))
    .map((design) => ({
      ...looksOf(lineup, design),
      name: design.name,
      description: design.description,
      command: { type: 'ranger.recruit', colour: design.colour },
    }));
}

/** The team members that have no player. */
export function unplayed<Member extends { readonly id: ActorId }>(
  views: Views,
  team: readonly Member[],
  looks: (member: Member) => Omit<Candidate, 'name' | 'description' | 'command'>,
): Candidate[] {
  return team
    .filter(({ id }) => !playerOf(views, id))
    .map((member) => ({
      ...looks(member),
      id: member.id,
      name: nameOf(views, member.id),
      description: views.get(Dossier, member.id)?.description,
      command: { type: 'seat.claim', actor: member.id },
    }));
}

export const unclaimed = <Sheet extends Looks>(views: Views, lineup: Lineup<Sheet>): Candidate[] =>
  unplayed(views, lineup.team(views), (ranger) => looksOf(lineup, ranger));
