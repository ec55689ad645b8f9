import { asId, type Id } from '../../../engine/id.ts';
import type { Kind, World } from '../../../engine/kind.ts';
import type { Migration } from '../../../engine/migration.ts';
import type { SeatId, Viewer } from '../../../engine/viewer.ts';
import { type Edition, editionFor, inEdition, revisionsOf, textOf } from './text.ts';

export type HandoutId = Id<'handout'>;

export const MOST_HANDOUTS = 5000;
export const LONGEST_HANDOUT = 50_000;
export const LONGEST_TITLE = 80;
export const LONGEST_FOLDER = 200;

export const NOTES_PAGE: HandoutId = asId('notes');
export const SHARED_PAGE: HandoutId = asId('shared');
export const ownPageOf = (seat: SeatId): HandoutId => asId(`own-${seat}`);

interface StoredShowing {
  /** New each time, so that showing a page again pops it up again. */
  readonly id: Id<'showing'>;
  /** Some players, or with null everyone. A player's view names only themselves. */
  readonly seats: readonly SeatId[] | null;
  /** It joins their journal without popping up. */
  readonly quiet: boolean;
}

export interface Showing extends StoredShowing {
  /** The first of `seats`. */
  readonly seat: SeatId | null;
}

/** A page of the journal. Undo leaves it alone, so nobody loses what they typed. */
export interface StoredHandout {
  readonly id: HandoutId;
  readonly title: string;
  /** Names joined by `/`, or empty. Only the GM sees it. */
  readonly folder: string;
  /** Markdown, as of the last checkpoint. `textOf` gives the text as it now reads. */
  readonly text: string;
  /** The name of one of the table's uploads. */
  readonly image: string | null;
  readonly shown: StoredShowing | null;
  /** Who may read it and type in it, besides the GM. */
  readonly editors: 'players' | SeatId | null;
}

export interface TextView {
  /** Empty if it is omitted. */
  readonly text: string;
  /** The text must be fetched with the `page` question. */
  readonly textOmitted: boolean;
  readonly revision: number;
}

export interface Handout extends StoredHandout, TextView {
  readonly shown: Showing | null;
}

export const mayEdit = ({ editors }: Pick<Handout, 'editors'>, { role, seat }: Viewer): boolean =>
  role === 'gm' || (role === 'player' && editors !== null && [seat, 'players'].includes(editors));

type Sharing = Pick<StoredHandout, 'shown' | 'editors'>;

/** Whether only the GM can read a page. */
export const isPrivate = ({ shown, editors }: Sharing): boolean => !shown && !editors;

/** A title can hold a secret passage too. */
export const titleIn = (edition: Edition, title: string): string =>
  inEdition(edition, title).trim() || 'Untitled';

function showingFor({ shown }: StoredHandout, { role, seat }: Viewer): Showing | null {
  if (!shown) return null;
  const seats = shown.seats?.filter((one) => role === 'gm' || one === seat) ?? null;
  if (seats?.length === 0) return null;
  return { id: shown.id, seat: seats?.[0] ?? null, seats, quiet: shown.quiet };
}

function textView({ id, text }: StoredHandout, viewer: Viewer, world: World): TextView {
  const edition = editionFor(viewer);
  const { number, inView } = revisionsOf(world, id)[edition];
  return { text: inView ? inEdition(edition, text) : '', textOmitted: !inView, revision: number };
}

export const Handout: Kind<'handout', StoredHandout, Handout> = {
  name: 'handout',
  view(page, viewer, world) {
    const shown = showingFor(page, viewer);
    const isEditor = mayEdit(page, viewer);
    if (!shown && !isEditor) return undefined;
    return {
      id: page.id,
      title: titleIn(editionFor(viewer), page.title),
      folder: viewer.role === 'gm' ? page.folder : '',
      image: page.image,
      shown,
      editors: isEditor ? page.editors : null,
      ...textView(page, viewer, world),
    };
  },
  /** A replay shows a page only to those who can still see it, and with its current text. */
  inReplay({ id, shown }, viewer, present) {
    const now = present.get(Handout, id);
    return (
      now && Handout.view(now, viewer, present) && { ...now, text: textOf(present, now), shown }
    );
  },
  personal: true,
  outsideUndo: true,
};

/** Format 1 kept the GM's notes here. They now move to `NOTES_PAGE`, whose text this view repeats. */
export interface GmNotes {
  readonly id: 'notes';
  readonly text: string;
}

export const GmNotes: Kind<'gm-notes', GmNotes, GmNotes & TextView> = {
  name: 'gm-notes',
  view({ id, text }, viewer, world) {
    if (viewer.role !== 'gm') return undefined;
    const page = world.get(Handout, NOTES_PAGE);
    return {
      id,
      ...(page ? textView(page, viewer, world) : { text, textOmitted: false, revision: 0 }),
    };
  },
  outsideUndo: true,
};

interface FirstHandout extends Pick<StoredHandout, 'id' | 'title' | 'text' | 'image'> {
  readonly shown: Pick<Showing, 'id' | 'seat'> | null;
}

export const makeHandoutsPages: Migration<FirstHandout, StoredHandout> = {
  to: 2,
  kind: Handout.name,
  upgrade: ({ shown, ...handout }) => ({
    ...handout,
    folder: '',
    editors: null,
    shown: shown && { id: shown.id, seats: shown.seat && [shown.seat], quiet: false },
  }),
};
