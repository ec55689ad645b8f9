import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import type { Step } from '../../../engine/commit.ts';
import { asId } from '../../../engine/id.ts';
import { sure } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { Transaction } from '../../../engine/transaction.ts';
import type { SeatId } from '../../../engine/viewer.ts';
import { Seat } from '../../core/seats/seat.ts';
import {
  command,
  GM,
  idField,
  imageField,
  lineField,
  oneLine,
  pointField,
  SEATED,
  sceneField,
  seatField,
} from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { Scene } from '../../map/scenes/scene.ts';
import { checkHasMap } from '../../map/scenes/story-scene.ts';
import {
  GmNotes,
  Handout,
  type HandoutId,
  LONGEST_FOLDER,
  LONGEST_HANDOUT,
  LONGEST_TITLE,
  MOST_HANDOUTS,
  mayEdit,
  NOTES_PAGE,
  ownPageOf,
  SHARED_PAGE,
  type StoredHandout,
} from './handout.ts';
import { withUnixLineEnds } from './markup.ts';
import { HandoutPin, pinsIn } from './pin.ts';
import { Edit, editionFor, Revisions, revisionsOf } from './text.ts';
import { addPage, edit, removePage, rewrite } from './writing.ts';

/** Up to this many pages, the GM's views carry the texts that `handout.write` wrote. */
export const MOST_TEXTS_IN_VIEW = 200;
const MOST_SEATS = 100;

const GONE = refuse('That handout has been deleted.', 'handout');
const FULL = refuse(
  `A table holds ${MOST_HANDOUTS.toLocaleString('en')} pages. Delete some first.`,
);
export const NOTES_ARE_PRIVATE = refuse(
  'Your notes stay private. Copy what the players should read to another page.',
  'handout',
);

const handoutField = idField<'handout'>();
const titleField = lineField(LONGEST_TITLE);
const textField = z.string().overwrite(withUnixLineEnds).max(LONGEST_HANDOUT);
const folderField = oneLine
  .overwrite((path) =>
    path
      .split('/')
      .flatMap((name) => name.trim() || [])
      .join('/'),
  )
  .max(LONGEST_FOLDER);

const position = z
  .int()
  .min(0)
  .max(100 * LONGEST_HANDOUT);
const splicesField = z
  .array(z.tuple([position, position, z.string()]))
  .refine(
    (splices) => splices.every(([from, to], n) => from <= to && from >= (splices[n - 1]?.[1] ?? 0)),
    'Splices must be in order, and must not overlap.',
  );

const revisionField = z.object({ number: z.int().min(0).max(1e12), inView: z.boolean() });

/** What an imported table's records must look like. */
export const STORED_PAGES: readonly (readonly [string, z.ZodType])[] = [
  [
    Handout.name,
    z.object({
      title: z.string(),
      folder: z.string(),
      text: z.string(),
      shown: z.object({ seats: z.array(z.string()).nullable() }).nullable(),
    }),
  ],
  [
    Revisions.name,
    z.object({ checkpoint: revisionField.shape.number, full: revisionField, open: revisionField }),
  ],
  [Edit.name, z.object({ splices: splicesField })],
  [HandoutPin.name, z.object({ at: pointField })],
];

const revise = (
  { tx }: Play,
  id: HandoutId,
  fields: Partial<StoredHandout>,
): Refusal | undefined => (tx.get(Handout, id) ? void tx.update(Handout, id, fields) : GONE);

const arePlayers = ({ seen }: Play, seats: readonly SeatId[]) =>
  seats.every((seat) => seen.get(Seat, seat)?.role === 'player');

const pagesBesidesNotes = ({ tx }: Play) => tx.all(Handout).filter(({ id }) => id !== NOTES_PAGE);

const isLarge = (play: Play) => pagesBesidesNotes(play).length > MOST_TEXTS_IN_VIEW;

/** Keeps the GM's join small, by taking the texts out of their views once the journal is large. */
function omitTextsIfLarge(play: Play): void {
  const { tx } = play;
  if (!tx.changesTo(Handout).some(({ before }) => !before) || !isLarge(play)) return;
  for (const { id } of pagesBesidesNotes(play)) {
    const { full, ...rest } = revisionsOf(tx, id);
    if (full.inView) tx.put(Revisions, { ...rest, full: { ...full, inView: false } });
  }
}

function writeNotes({ tx }: Play, text: string): void {
  const page = tx.get(Handout, NOTES_PAGE);
  const inView = { full: true, open: false };
  if (page) rewrite(tx, page, text, inView);
  else addPage(tx, { id: NOTES_PAGE, title: 'GM’s notes', text }, inView);
  tx.put(GmNotes, { id: 'notes', text: '' });
}

/** Undo takes back the pages that an import added, unless they have changed since. Redo adds them again. */
function followImports({ tx, undone, redone }: Play): void {
  const addedBy = (steps: readonly Step[]) =>
    steps
      .flatMap(({ changes }) => new Transaction(tx, changes).changesTo(Handout))
      .flatMap(({ before, after }) => (!before && after) || []);
  for (const page of addedBy(undone))
    if (deepEqual(tx.get(Handout, page.id), page) && revisionsOf(tx, page.id).full.number === 0)
      removePage(tx, page.id);
  for (const page of addedBy(redone)) if (!tx.get(Handout, page.id)) addPage(tx, page);
}

const writingCommands = [
  command({
    type: 'handout.write',
    input: z.object({
      /** Without it, a new one. */
      handout: handoutField.optional(),
      title: titleField,
      text: textField.default(''),
      image: imageField.nullable().default(null),
    }),
    roles: GM,
    undo: false,
    run(play, { handout, title, text, image }) {
      const { tx } = play;
      if (!image && !text.trim()) return refuse('Write something, or add a picture.', 'text');
      const inView = { full: !isLarge(play), open: true };
      if (handout === undefined) {
        if (tx.all(Handout).length >= MOST_HANDOUTS) return FULL;
        return void addPage(tx, { id: play.newId(), title, text, image }, inView);
      }
      const page = tx.get(Handout, handout);
      if (page) rewrite(tx, page, text, inView);
      return revise(play, handout, { title, image });
    },
  }),

  command({
    type: 'handout.add',
    input: z.object({
      pages: z
        .array(
          z.object({
            /** A page with this id is left as it is, so sending it twice makes one. */
            id: z
              .string()
              .regex(/^[0-9a-z]{8,32}$/, 'An id is 8 to 32 small letters and digits.')
              .transform(asId<'handout'>)
              .optional(),
            title: titleField,
            folder: folderField.default(''),
            text: textField.default(''),
            image: imageField.nullable().default(null),
          }),
        )
        .min(1)
        .max(MOST_HANDOUTS),
    }),
    roles: GM,
    undo: false,
    run(play, { pages }) {
      const { tx } = play;
      for (const { id = play.newId<'handout'>(), ...page } of pages)
        if (!tx.get(Handout, id)) addPage(tx, { id, ...page });
      return tx.all(Handout).length > MOST_HANDOUTS ? FULL : undefined;
    },
  }),

  command({
    type: 'handout.start',
    input: z.object({ page: z.enum(['shared', 'own']) }),
    roles: SEATED,
    undo: false,
    run({ tx, viewer }, { page }) {
      const { id: seat, name } = sure(tx.get(Seat, sure(viewer.seat ?? undefined)));
      if (page === 'own' && viewer.role === 'gm')
        return refuse('Every page is yours. Add a new one.', 'page');
      const made =
        page === 'own'
          ? { id: ownPageOf(seat), title: `${name}’s page`, editors: seat }
          : { id: SHARED_PAGE, title: 'Shared page', editors: 'players' as const };
      if (!tx.get(Handout, made.id)) addPage(tx, { ...made, folder: 'Players' });
      return undefined;
    },
  }),

  command({
    type: 'handout.edit',
    input: z.object({
      handout: handoutField,
      revision: z.int().min(0),
      splices: splicesField.max(1000),
      key: z.string().max(32).default(''),
    }),
    roles: SEATED,
    undo: false,
    run({ tx, seen, viewer }, { handout, ...typed }) {
      const page = seen.get(Handout, handout);
      if (!page) return GONE;
      if (!mayEdit(page, viewer)) return refuse('You can read this page, but not change it.');
      return edit(tx, sure(tx.get(Handout, handout)), editionFor(viewer), typed);
    },
  }),

  command({
    type: 'gm-notes.write',
    input: z.object({ text: textField }),
    roles: GM,
    undo: false,
    run: (play, { text }) => void writeNotes(play, text),
  }),
] as const;

const filingCommands = [
  command({
    type: 'handout.set',
    input: z.object({
      handout: handoutField,
      title: titleField.optional(),
      folder: folderField.optional(),
      image: imageField.nullable().optional(),
      editors: z
        .union([z.literal('players'), seatField])
        .nullable()
        .optional(),
    }),
    roles: GM,
    undo: false,
    run(play, { handout, ...fields }) {
      const { editors } = fields;
      if (editors && handout === NOTES_PAGE) return NOTES_ARE_PRIVATE;
      if (editors && editors !== 'players' && !arePlayers(play, [editors]))
        return refuse('That player is not at the table.', 'editors');
      return revise(play, handout, fields);
    },
  }),

  command({
    type: 'handout.move-folder',
    input: z.object({ from: folderField.min(1), to: folderField }),
    roles: GM,
    undo: false,
    run({ tx }, { from, to }) {
      const pages = tx.all(Handout).filter(({ folder }) => `${folder}/`.startsWith(`${from}/`));
      if (pages.length === 0) return refuse('There is no such folder.', 'from');
      for (const { id, folder } of pages) {
        const moved = folderField.safeParse(to + folder.slice(from.length)).data;
        if (moved === undefined) return refuse('That would make a folder’s name too long.', 'to');
        tx.update(Handout, id, { folder: moved });
      }
      return undefined;
    },
  }),

  command({
    type: 'handout.show',
    input: z.object({
      handout: handoutField,
      seat: seatField.nullable().default(null),
      seats: z.array(seatField).min(1).max(MOST_SEATS).nullable().default(null),
      quiet: z.boolean().default(false),
    }),
    roles: GM,
    undo: false,
    run(play, { handout, seat, seats, quiet }) {
      if (handout === NOTES_PAGE) return NOTES_ARE_PRIVATE;
      const some = [...new Set([seat ?? [], seats ?? []].flat())];
      if (!arePlayers(play, some))
        return refuse('That player is not at the table.', seats ? 'seats' : 'seat');
      const shown = { id: play.newId<'showing'>(), seats: some.length > 0 ? some : null, quiet };
      return revise(play, handout, { shown });
    },
  }),

  command({
    type: 'handout.withdraw',
    input: z.object({ handout: handoutField }),
    roles: GM,
    undo: false,
    run: (play, { handout }) => revise(play, handout, { shown: null }),
  }),

  command({
    type: 'handout.delete',
    input: z.object({ handout: handoutField }),
    roles: GM,
    undo: false,
    run: ({ tx }, { handout }) => (tx.get(Handout, handout) ? void removePage(tx, handout) : GONE),
  }),

  command({
    type: 'handout.pin',
    input: z.object({ handout: handoutField, scene: sceneField, at: pointField }),
    roles: GM,
    undo: 'pinning a page',
    stepType: 'annotation',
    run({ tx, truth }, { handout, scene, at }) {
      if (!tx.get(Handout, handout)) return GONE;
      if (!tx.get(Scene, scene)) return refuse('That scene has been deleted.', 'scene');
      return checkHasMap(truth, scene) ?? void tx.put(HandoutPin, { id: handout, scene, at });
    },
  }),

  command({
    type: 'handout.unpin',
    input: z.object({ handout: handoutField }),
    roles: GM,
    undo: 'unpinning a page',
    stepType: 'annotation',
    run: ({ tx }, { handout }) =>
      tx.get(HandoutPin, handout)
        ? void tx.remove(HandoutPin, handout)
        : refuse('That page has no pin.', 'handout'),
  }),
] as const;

export const handoutsFeature = {
  kinds: [Handout, Revisions, Edit, HandoutPin, GmNotes],
  commands: [...writingCommands, ...filingCommands],
  trigger: omitTextsIfLarge,
  reconcile(play) {
    const { tx } = play;
    // A migration cannot change a record's kind, so notes of format 1 become a page when their table opens.
    const notes = play.fullPass && tx.get(GmNotes, 'notes')?.text;
    if (notes) writeNotes(play, notes);
    followImports(play);
    for (const id of [...play.touched(HandoutPin), ...tx.changesTo(Handout).map((one) => one.id)])
      if (!tx.get(Handout, id)) tx.remove(HandoutPin, id);
  },
  removeScene({ tx }, scene) {
    for (const { id } of tx.find(pinsIn, scene)) tx.remove(HandoutPin, id);
  },
} as const satisfies Feature;
