import { isRefusal, type Refusal, refuse } from '../../../engine/result.ts';
import type { Transaction } from '../../../engine/transaction.ts';
import {
  Handout,
  type HandoutId,
  isPrivate,
  LONGEST_HANDOUT,
  type StoredHandout,
} from './handout.ts';
import { secretsIn, withoutSecrets } from './markup.ts';
import { compose, rebase } from './merging.ts';
import { applySplices, difference, type Splice, type Splices } from './splices.ts';
import {
  EDITS_KEPT,
  Edit,
  type Edition,
  editId,
  editsSince,
  inEdition,
  Revisions,
  revisionsOf,
  textOf,
} from './text.ts';

const EDITIONS = ['full', 'open'] as const;

export type NewPage = Pick<StoredHandout, 'id' | 'title'> & Partial<StoredHandout>;
type InView = Readonly<Record<Edition, boolean>>;
const OMITTED: InView = { full: false, open: false };

export function addPage(tx: Transaction, page: NewPage, inView = OMITTED): void {
  tx.put(Handout, { folder: '', text: '', image: null, shown: null, editors: null, ...page });
  tx.put(Revisions, {
    id: page.id,
    checkpoint: 0,
    full: { number: 0, inView: inView.full },
    open: { number: 0, inView: inView.open },
  });
}

export function removePage(tx: Transaction, id: HandoutId): void {
  const revisions = revisionsOf(tx, id);
  for (const edition of EDITIONS) {
    for (let back = 0; back < EDITS_KEPT; back++)
      tx.remove(Edit, editId(id, edition, revisions[edition].number - back));
  }
  tx.remove(Revisions, id);
  tx.remove(Handout, id);
}

/** One change, as it reads in each edition. */
type Change = Readonly<Record<Edition, Splices>>;

function store(tx: Transaction, page: StoredHandout, change: Change, key: string, inView: InView) {
  const { id } = page;
  const text = applySplices(textOf(tx, page), change.full);
  const revisions = { ...revisionsOf(tx, id) };
  for (const edition of EDITIONS.filter((one) => change[one].length > 0)) {
    const number = revisions[edition].number + 1;
    revisions[edition] = { number, inView: inView[edition] };
    tx.remove(Edit, editId(id, edition, number - EDITS_KEPT));
    if (edition === 'open' && isPrivate(page)) continue;
    tx.put(Edit, { id: editId(id, edition, number), key, splices: change[edition] });
  }
  // A view reads its text from the checkpoint.
  if (inView.full || inView.open || revisions.full.number - revisions.checkpoint >= EDITS_KEPT) {
    revisions.checkpoint = revisions.full.number;
    tx.update(Handout, id, { text });
  }
  tx.put(Revisions, revisions);
}

/** Replaces a page's whole text. Those who are typing in it keep what they add. */
export function rewrite(tx: Transaction, page: StoredHandout, text: string, inView: InView): void {
  const old = textOf(tx, page);
  const open = difference(withoutSecrets(old), withoutSecrets(text));
  store(tx, page, { full: difference(old, text), open }, '', inView);
}

/** The change that turns a full text into its open edition. */
const hiding = (text: string): Splices => secretsIn(text).map(({ from, to }) => [from, to, '']);

/** The change that turns the open edition back into the full text. */
function revealing(text: string): Splices {
  let hidden = 0;
  return secretsIn(text).map(({ from, to }): Splice => {
    const at = from - hidden;
    hidden += to - from;
    return [at, at, text.slice(from, to)];
  });
}

function changeByGm(text: string, full: Splices): Change {
  const after = applySplices(text, full);
  const isSecret = withoutSecrets(after) === withoutSecrets(text);
  return { full, open: isSecret ? [] : compose([revealing(text), full, hiding(after)]) };
}

/** Fits a player's change around the secret passages, which a deletion passes over. */
function changeByPlayer(text: string, open: Splices): Change | Refusal {
  const expected = applySplices(withoutSecrets(text), open);
  const full = (['after', 'before'] as const)
    .map((side) => rebase(open, revealing(text), side))
    .find((splices) => withoutSecrets(applySplices(text, splices)) === expected);
  if (full) return { full, open };
  return secretsIn(expected).length > 0
    ? refuse('Only the GM can write a secret passage. Take out the “:::” or “::secret”.', 'splices')
    : refuse('The GM is changing this part of the page. Try again in a moment.', 'splices');
}

export interface Typed {
  /** The revision that the splices count in. */
  readonly revision: number;
  readonly splices: Splices;
  readonly key: string;
}

/** Merges what someone typed in their edition with the edits that they had not yet seen. */
export function edit(
  tx: Transaction,
  page: StoredHandout,
  edition: Edition,
  { revision, splices, key }: Typed,
): Refusal | undefined {
  const missed = editsSince(tx, page.id, edition, revision);
  if (!missed) return refuse('The page has changed too much. Read it again first.', 'revision');
  // A browser that was reloaded sends its last edit again.
  if (key && missed.some((other) => other.key === key)) return undefined;
  // At one place the later edit goes first, so that it stays joined to what its writer typed before.
  const merged = missed.reduce((own, other) => rebase(own, other.splices, 'before'), splices);
  const text = textOf(tx, page);
  const seen = inEdition(edition, text);
  if (merged.some(([, to]) => to > seen.length))
    return refuse('That change lies past the end of the page.', 'splices');
  if (applySplices(seen, merged).length > Math.max(seen.length, LONGEST_HANDOUT)) {
    const most = LONGEST_HANDOUT.toLocaleString('en');
    return refuse(`A page holds ${most} characters. Move some to another page.`, 'splices');
  }
  const change = edition === 'full' ? changeByGm(text, merged) : changeByPlayer(text, merged);
  return isRefusal(change) ? change : void store(tx, page, change, key, OMITTED);
}
