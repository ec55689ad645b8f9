import type { World } from '../../../engine/kind.ts';
import { viewsOf } from '../../../engine/projection.ts';
import type { Viewer } from '../../../engine/viewer.ts';
import { Handout, type HandoutId, type StoredHandout } from './handout.ts';
import { searchable } from './markup.ts';
import { compose } from './merging.ts';
import type { Splices } from './splices.ts';
import {
  type Edit,
  type Edition,
  editionFor,
  editsSince,
  inEdition,
  Revisions,
  textOf,
} from './text.ts';

export interface PageText {
  readonly revision: number;
  readonly text: string;
}

export interface PageChanges {
  readonly revision: number;
  /** Turns the text that the asker has into the current one. */
  readonly splices: Splices;
  /** Each edit, for merging. Its text is blanked, since it may have been deleted or made secret since. */
  readonly edits: readonly Omit<Edit, 'id'>[];
}

/** A page as a viewer may read it, or undefined if they may not. */
export function readPage(world: World, viewer: Viewer, id: HandoutId): PageText | undefined {
  const [page, view] = [world.get(Handout, id), viewsOf(world, viewer).get(Handout, id)];
  if (!page || !view) return undefined;
  return { revision: view.revision, text: inEdition(editionFor(viewer), textOf(world, page)) };
}

/** What has changed in a page since a revision. If that is too long ago, the whole text. */
export function readChanges(
  world: World,
  viewer: Viewer,
  id: HandoutId,
  since: number,
): PageChanges | PageText | undefined {
  const view = viewsOf(world, viewer).get(Handout, id);
  const edits = view && editsSince(world, id, editionFor(viewer), since);
  if (!edits) return readPage(world, viewer, id);
  return {
    revision: view.revision,
    splices: compose(edits.map(({ splices }) => splices)),
    edits: edits.map(({ key, splices }) => ({
      key,
      splices: splices.map(([from, to, insert]) => [from, to, ' '.repeat(insert.length)]),
    })),
  };
}

const MOST_FOUND = 50;
const EXCERPT = { before: 40, length: 160 };

export interface PagesFound {
  readonly found: readonly { id: HandoutId; title: string; excerpt: string }[];
  readonly count: number;
}

/** Caches each page's searchable text. The key is a record that every change to the text replaces. */
const searchTexts = { full: new WeakMap<object, string>(), open: new WeakMap<object, string>() };

function searchTextOf(world: World, page: StoredHandout, edition: Edition): string {
  const key = world.get(Revisions, page.id) ?? page;
  const text = searchTexts[edition].get(key) ?? searchable(inEdition(edition, textOf(world, page)));
  searchTexts[edition].set(key, text);
  return text;
}

/** A part of the first line that has one of the words. */
function excerptOf(text: string, words: readonly string[]): string {
  for (const line of text.split('\n')) {
    const compared = searchable(line);
    const at = words.map((word) => compared.indexOf(word)).find((index) => index >= 0);
    if (at === undefined) continue;
    const from = Math.max(0, at - EXCERPT.before);
    return (from > 0 ? '…' : '') + line.slice(from, from + EXCERPT.length).trim();
  }
  return '';
}

/** The pages in which a viewer can read every word of a query. Matches in a title come first. */
export function searchPages(world: World, viewer: Viewer, query: string): PagesFound {
  const words: string[] = searchable(query).match(/\S+/g) ?? [];
  const [views, edition] = [viewsOf(world, viewer), editionFor(viewer)];
  const matches = (words.length > 0 ? world.all(Handout) : []).flatMap((page) => {
    const view = views.get(Handout, page.id);
    if (!view) return [];
    const title = searchable(view.title);
    const rest = words.filter((word) => !title.includes(word));
    const [folder, text] = [searchable(view.folder), searchTextOf(world, page, edition)];
    if (!rest.every((word) => folder.includes(word) || text.includes(word))) return [];
    return { page, title: view.title, rank: title === words.join(' ') ? -1 : rest.length };
  });
  const best = matches.sort((a, b) => a.rank - b.rank).slice(0, MOST_FOUND);
  return {
    found: best.map(({ page, title }) => ({
      id: page.id,
      title,
      excerpt: excerptOf(inEdition(edition, textOf(world, page)), words),
    })),
    count: matches.length,
  };
}
