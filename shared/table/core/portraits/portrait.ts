import type { Kind } from '../../../engine/kind.ts';
import { Actor, type ActorId, knows } from '../actors/actor.ts';
import type { Rulebook } from '../table/system.ts';
import { uploadFor } from './artwork.ts';

/** An uploaded picture that replaces an actor's built-in art. */
export interface UploadedPortrait {
  readonly id: ActorId;
  /** The name of one of the table's uploads. */
  readonly image: string;
}

export const UploadedPortrait: Kind<'portrait', UploadedPortrait> = {
  name: 'portrait',
  view: ({ id, image }, viewer, world) =>
    world.get(Actor, id) && knows(world, viewer, id) ? { id, image } : undefined,
  outsideUndo: true,
};

/** Wraps a rulebook so that its figures use the uploaded portraits. */
export const withPortraits = (rules: Rulebook, urlOf: (image: string) => string): Rulebook => ({
  ...rules,
  figure(views, actor) {
    const figure = rules.figure(views, actor);
    const portrait = figure.masked ? undefined : views.get(UploadedPortrait, actor)?.image;
    const image = portrait ?? uploadFor(views, figure);
    return image ? { ...figure, art: urlOf(image) } : figure;
  },
});
