import type { Kind } from '../../../engine/kind.ts';
import { Actor, type ActorId, knows, seesSheet } from '../actors/actor.ts';
import { Seat } from '../seats/seat.ts';

export const LONGEST_DESCRIPTION = 500;

/** What people write about a character. It is outside undo, so that no undo loses their typing. */
export interface Dossier {
  readonly id: ActorId;
  readonly description: string;
  readonly inventory: readonly string[];
  readonly notes: string;
}

export interface DossierView extends Omit<Dossier, 'notes'> {
  /** Null for all but the character's player and the GM. */
  readonly notes: string | null;
}

export const Dossier: Kind<'dossier', Dossier, DossierView> = {
  name: 'dossier',
  view({ id, description, inventory, notes }, viewer, world) {
    if (!world.get(Actor, id) || !knows(world, viewer, id)) return undefined;
    if (!seesSheet(world, viewer, id)) return { id, description: '', inventory: [], notes: null };
    const plays = viewer.seat !== null && world.get(Seat, viewer.seat)?.actor === id;
    return { id, description, inventory, notes: plays || viewer.role === 'gm' ? notes : null };
  },
  personal: true,
  outsideUndo: true,
};
