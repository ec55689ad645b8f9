import type { CommandMessage } from '#shared/client/index.ts';
import type { Views } from '#shared/engine/kind.ts';
import { PREMADES } from '#shared/systems/power-d6/rangers/premades.ts';
import { type PowerWeapon, Ranger } from '#shared/systems/power-d6/rangers/ranger.ts';
import { nameOf } from '#shared/table/actors/actor.ts';
import type { ColourName } from '#shared/table/actors/colours.ts';
import { Dossier } from '#shared/table/dossiers/dossier.ts';
import { playerOf } from '#shared/table/seats/seat.ts';

/** A ranger on offer, and the command that takes them. */
export interface Candidate {
  readonly name: string;
  readonly colour: ColourName;
  readonly portrait: string;
  readonly weapon: PowerWeapon;
  readonly description: string | undefined;
  readonly command: CommandMessage;
}

/** The ready-made rangers whose colour is free. */
export function recruitable(views: Views): Candidate[] {
  const taken = new Set(views.all(Ranger).map(({ colour }) => colour));
  return PREMADES.filter(({ colour }) => !taken.has(colour)).map((design) => ({
    ...design,
    command: { type: 'ranger.recruit', colour: design.colour },
  }));
}

/** The rangers at the table whom nobody plays. */
export function unclaimed(views: Views): Candidate[] {
  return views
    .all(Ranger)
    .filter(({ id }) => !playerOf(views, id))
    .map(({ id, colour, portrait, weapon }) => {
      const name = nameOf(views, id);
      const description = views.get(Dossier, id)?.description;
      const command = { type: 'seat.claim', actor: id } as const;
      return { name, colour, portrait, weapon, description, command };
    });
}
