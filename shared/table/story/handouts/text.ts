import type { Kind, World } from '../../../engine/kind.ts';
import type { Viewer } from '../../../engine/viewer.ts';
import type { HandoutId, StoredHandout } from './handout.ts';
import { picturesIn, withoutSecrets } from './markup.ts';
import { applySplices, type Splices } from './splices.ts';

/**
 * A page has two texts: the GM's, and the one without secret passages that all others read.
 * Each counts its own revisions, so nobody can tell when a secret is edited.
 */
export type Edition = 'full' | 'open';

export const editionFor = ({ role }: Viewer): Edition => (role === 'gm' ? 'full' : 'open');

export const inEdition = (edition: Edition, text: string): string =>
  edition === 'full' ? text : withoutSecrets(text);

interface Revision {
  readonly number: number;
  /** Whether the page's view carries this text. Otherwise it is fetched by the `page` question. */
  readonly inView: boolean;
}

/** What typing changes of a page. It is apart from the page, because a commit stores whole records. */
export interface Revisions extends Readonly<Record<Edition, Revision>> {
  readonly id: HandoutId;
  /** The revision of the full text that the page's own record holds. */
  readonly checkpoint: number;
}

export const Revisions: Kind<'handout-revisions', Revisions, never> = {
  name: 'handout-revisions',
  view: () => undefined,
  inReplay: ({ id }, _viewer, present) => present.get(Revisions, id),
  outsideUndo: true,
};

const FIRST: Revision = { number: 0, inView: true };

/** A handout of format 1 has no such record until it is changed. */
export const revisionsOf = (world: World, id: HandoutId): Revisions =>
  world.get(Revisions, id) ?? { id, checkpoint: 0, full: FIRST, open: FIRST };

/** The change that made one revision of one edition. */
export interface Edit {
  readonly id: string;
  /** Chosen by its sender, who recognises it by this. */
  readonly key: string;
  readonly splices: Splices;
}

export const Edit: Kind<'handout-edit', Edit, never> = {
  name: 'handout-edit',
  view: () => undefined,
  outsideUndo: true,
};

/** How many of each edition's latest edits are kept. There is a checkpoint at least as often. */
export const EDITS_KEPT = 50;

export const editId = (page: HandoutId, edition: Edition, revision: number): string =>
  `${page}/${edition}/${revision}`;

/** The edits after a revision, oldest first, or undefined if they are not all kept. */
export function editsSince(world: World, page: HandoutId, edition: Edition, revision: number) {
  const latest = revisionsOf(world, page)[edition].number;
  const edits: Edit[] = [];
  for (let number = revision + 1; number <= latest; number++) {
    const edit = world.get(Edit, editId(page, edition, number));
    if (!edit) return undefined;
    edits.push(edit);
  }
  return revision > latest ? undefined : edits;
}

/** A page's text as it now reads, secrets included. */
export function textOf(world: World, { id, text }: StoredHandout): string {
  const edits = editsSince(world, id, 'full', revisionsOf(world, id).checkpoint) ?? [];
  return edits.reduce((before, { splices }) => applySplices(before, splices), text);
}

/** The names of the uploads that one edition of a page shows. */
export const picturesOf = (world: World, page: StoredHandout, edition: Edition): string[] => [
  ...(page.image ? [page.image] : []),
  ...picturesIn(inEdition(edition, textOf(world, page))),
];
