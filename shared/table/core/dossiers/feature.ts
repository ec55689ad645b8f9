import { z } from 'zod';
import { isRefusal, type Refusal, refuse } from '../../../engine/result.ts';
import { Actor, type ActorId } from '../actors/actor.ts';
import { checkControl } from '../seats/permission.ts';
import { actorField, command, lineField, SEATED } from '../table/command.ts';
import type { Feature } from '../table/feature.ts';
import type { Play } from '../table/system.ts';
import { Dossier, LONGEST_DESCRIPTION } from './dossier.ts';

export const MOST_FORMER_CHARACTERS = 500;

/** Records outside undo outlive their character. This drops the oldest when there are too many. */
function forgetFormerCharacters({ tx, game }: Play): void {
  if (tx.changesTo(Dossier).every(({ before }) => before)) return;
  const former = tx.all(Dossier).filter(({ id }) => !tx.get(Actor, id));
  for (const { id } of former.slice(0, -MOST_FORMER_CHARACTERS))
    for (const kind of game.kinds) tx.remove(kind, id);
}

export const MOST_ITEMS = 60;
export const LONGEST_NOTES = 5000;

export const descriptionField = z.string().max(LONGEST_DESCRIPTION);
export const notesField = z.string().max(LONGEST_NOTES);
export const itemField = lineField(80);
export const dossierFields = {
  description: descriptionField,
  inventory: z.array(itemField).max(MOST_ITEMS),
};

function revise(
  play: Play,
  actor: ActorId,
  change: (old: Dossier) => Partial<Dossier> | Refusal,
): Refusal | undefined {
  const refusal = checkControl(play, actor);
  if (refusal) return refusal;
  const old = play.tx.get(Dossier, actor);
  if (!old) return refuse('Only a character has a sheet to write on.', 'actor');
  const fields = change(old);
  return isRefusal(fields) ? fields : void play.tx.update(Dossier, actor, fields);
}

export const dossiersFeature = {
  kinds: [Dossier],
  commands: [
    command({
      type: 'dossier.write',
      input: z.object({
        actor: actorField,
        description: descriptionField.optional(),
        notes: notesField.optional(),
      }),
      roles: SEATED,
      undo: false,
      run: (play, { actor, description, notes }) =>
        revise(play, actor, (old) => ({
          description: description ?? old.description,
          notes: notes ?? old.notes,
        })),
    }),

    command({
      type: 'dossier.add-item',
      input: z.object({ actor: actorField, item: itemField }),
      roles: SEATED,
      undo: false,
      run: (play, { actor, item }) =>
        revise(play, actor, ({ inventory }) =>
          inventory.length < MOST_ITEMS
            ? { inventory: [...inventory, item] }
            : refuse(`An inventory holds ${MOST_ITEMS} items. Remove one first.`, 'item'),
        ),
    }),

    command({
      type: 'dossier.remove-item',
      input: z.object({ actor: actorField, item: itemField }),
      roles: SEATED,
      undo: false,
      run: (play, { actor, item }) =>
        revise(play, actor, ({ inventory }) =>
          inventory.includes(item)
            ? { inventory: inventory.toSpliced(inventory.lastIndexOf(item), 1) }
            : refuse('That item is already gone.', 'item'),
        ),
    }),
  ],
  reconcile: forgetFormerCharacters,
} as const satisfies Feature;
