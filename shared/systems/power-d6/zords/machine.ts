import { type Kind, sure, type Views } from '../../../engine/kind.ts';
import { emblemOf, RANGER_COLOURS } from '../../../rangers/colours.ts';
import { type ActorId, bodyOf } from '../../../table/core/actors/actor.ts';
import { artworkId } from '../../../table/core/portraits/artwork.ts';
import type { Art, Figure, Play } from '../../../table/core/table/system.ts';
import { addToTally, tallyOf } from '../../../table/core/tallies/tally.ts';
import { stageOf } from '../../../table/map/scenes/scene.ts';
import { colourOf, Ranger, type ZordDesign } from '../rangers/ranger.ts';

/**
 * A zord or, with several pilots, a Megazord. It exists only while it is on the map with its
 * pilots aboard: combining and splitting replace machines, and never put one aside.
 */
export interface Machine {
  readonly id: ActorId;
  readonly pilots: readonly ActorId[];
  /** Whether it has agreed to combine. */
  readonly ready: boolean;
}

export const Machine: Kind<'machine', Machine> = {
  name: 'machine',
  view: ({ id, pilots, ready }) => ({ id, pilots, ready }),
};

export const ZORD_SCALE_FEET = 20;
/** A zord has this many times its morphed ranger's HP. */
export const ZORD_HP_FACTOR = 2;
export const MEGAZORD_ART: Art = {
  art: '/art/zords/megazord.svg',
  artwork: artworkId(null, 'megazord'),
};

export const isZordScale = (views: Views): boolean => stageOf(views).feetPerCell >= ZORD_SCALE_FEET;

export const isMegazord = ({ pilots }: Pick<Machine, 'pilots'>): boolean => pilots.length > 1;

/** The machine that an actor is, or is aboard. */
export const machineOf = (views: Views, actor: ActorId): Machine | undefined =>
  views.get(Machine, bodyOf(views, actor));

export const crewOf = (views: Views, { pilots }: Pick<Machine, 'pilots'>): Ranger[] =>
  pilots.flatMap((id) => views.get(Ranger, id) ?? []);

export const bodyArt = ({ body }: Pick<ZordDesign, 'body'>): string => `/art/zords/${body}.svg`;

export const zordArt = ({ id, zord }: Ranger): Art => ({
  art: bodyArt(zord),
  artwork: artworkId(id, 'zord'),
});

export function machineFigure(views: Views, machine: Machine): Figure {
  if (isMegazord(machine))
    return { ...MEGAZORD_ART, colour: RANGER_COLOURS.gold, emblem: null, form: 'Megazord' };
  const pilot = sure(crewOf(views, machine)[0]);
  const emblem = emblemOf(pilot.colour);
  return { ...zordArt(pilot), colour: colourOf(pilot), emblem, form: 'Zord' };
}

/** Pilots hold a machine's once-a-battle tallies, so that splitting and combining renew nothing. */
export const crewHas = (views: Views, { pilots }: Machine, what: string): boolean =>
  pilots.some((pilot) => tallyOf(views, pilot, what) > 0);

export function markCrew({ tx }: Play, { pilots }: Machine, what: string): void {
  for (const pilot of pilots) addToTally(tx, pilot, what, 'fight');
}
