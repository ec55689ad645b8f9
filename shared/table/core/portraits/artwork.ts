import type { Kind, Views } from '../../../engine/kind.ts';
import type { Transaction } from '../../../engine/transaction.ts';
import { Actor, type ActorId, knows, seesSheet } from '../actors/actor.ts';
import type { Art } from '../table/system.ts';

/** An uploaded picture that replaces the built-in art of something that a game names, such as a vehicle. */
export interface Artwork {
  readonly id: string;
  /** Null if it belongs to the whole party. */
  readonly owner: ActorId | null;
  /** The game's word for what it shows. */
  readonly part: string;
  /** The name of one of the table's uploads. */
  readonly image: string;
}

/** Whoever sees a character sees this part. Their other parts are as secret as their sheet. */
export const WORN_PART = 'helmet';

export const Artwork: Kind<'artwork', Artwork> = {
  name: 'artwork',
  view({ id, owner, part, image }, viewer, world) {
    const sees = part === WORN_PART ? knows : seesSheet;
    const visible = !owner || (world.get(Actor, owner) && sees(world, viewer, owner));
    return visible ? { id, owner, part, image } : undefined;
  },
  outsideUndo: true,
};

export const artworkId = (owner: ActorId | null, part: string) => `${owner ?? 'party'}/${part}`;

/** The upload that replaces some built-in art, if there is one. */
export const uploadFor = (views: Views, { artwork }: Art): string | undefined =>
  artwork === undefined ? undefined : views.get(Artwork, artwork)?.image;

/** A null image goes back to the built-in art. */
export function setArtwork(
  tx: Transaction,
  owner: ActorId | null,
  part: string,
  image: string | null,
): undefined {
  const id = artworkId(owner, part);
  if (image) tx.put(Artwork, { id, owner, part, image });
  else tx.remove(Artwork, id);
}
