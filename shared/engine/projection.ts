import { deepEqual } from 'fast-equals';
import { isPaused } from './broadcast.ts';
import type { Commit } from './commit.ts';
import { Dependencies } from './dependencies.ts';
import { entriesTo } from './entry.ts';
import type { Frame, Patch } from './frame.ts';
import type { Game } from './game.ts';
import type { Kind, Row, Views, World } from './kind.ts';
import type { TableState } from './table-state.ts';
import { reversed, Transaction } from './transaction.ts';
import { isRole, type Viewer } from './viewer.ts';
import type { Withheld } from './withheld.ts';

export type Kinds = Pick<Game<unknown>, 'kinds' | 'kindsByName'>;
type Changes = Pick<Commit, 'changes' | 'posts'>;

/** The world as one viewer knows it, computed as it is read. Views that are sent need `dependencies`. */
export function viewsOf(world: World, viewer: Viewer, dependencies?: Dependencies): Views {
  const isHidden = (kind: Kind) => !kind.shownWhilePaused && isPaused(world, viewer);
  const viewOf = <V extends Row>(kind: Kind<string, Row, V>, record: Row) =>
    kind.view(record, viewer, dependencies?.track(world, kind, record.id) ?? world);
  const visible = <V extends Row>(kind: Kind<string, Row, V>, records: readonly Row[]): V[] =>
    isHidden(kind) ? [] : records.map((record) => viewOf(kind, record)).filter((view) => !!view);
  return {
    get(kind, id) {
      const record = world.get(kind, id);
      return record && !isHidden(kind) ? viewOf(kind, record) : undefined;
    },
    all: (kind) => visible(kind, world.all(kind)),
    find: (index, key) => visible(index.kind, world.find(index, key)),
  };
}

/** All that a viewer may see: what they get on joining, and what their frames must add up to. */
export function project(
  kinds: readonly Kind[],
  state: TableState,
  viewer: Viewer,
  withheld: Withheld = state.withheld,
): Frame {
  const views = viewsOf(state.records, viewer, state.dependencies);
  const log = isPaused(state.records, viewer) ? [] : state.log.recent(viewer);
  const frame = [
    ...kinds.flatMap((kind) => views.all(kind).map((view) => whole(kind.name, view))),
    ...withheld.entriesFor(viewer, log).map((entry) => whole('entry', entry)),
  ];
  state.dependencies.cover(viewer);
  return frame;
}

/** What a commit changes for each viewer. Valid only until the commit is applied. */
export interface ChangedViews {
  /** Whether seats of one role may get different frames. */
  readonly personal: boolean;
  readonly after: Transaction;
  /** The viewer must have had a projection, and every frame since. */
  readonly frameFor: (viewer: Viewer) => Frame;
}

export interface LiveChanges extends ChangedViews {
  /** Whether this viewer needs a fresh projection instead of a frame. */
  restarts(viewer: Viewer): boolean;
}

/** Compares the views that a commit can affect, before and after it. */
export function changedViewsOf(
  { kinds }: Kinds,
  { records, dependencies }: { readonly records: World; readonly dependencies: Dependencies },
  { changes, posts }: Changes,
  withheld?: Withheld,
): ChangedViews {
  const after = new Transaction(records, changes);
  const affected = dependencies.affectedBy(after, kinds);
  return {
    after,
    personal:
      affected.some(({ kind }) => kind.personal) ||
      posts.some(({ audience }) => !audience.every(isRole)),
    frameFor(viewer) {
      const [was, is] = [viewsOf(records, viewer), viewsOf(after, viewer, dependencies)];
      const frame: Patch[] = [];
      for (const { kind, ids } of affected) {
        for (const id of ids) {
          const fields = difference(was.get(kind, id), is.get(kind, id));
          if (fields !== undefined) frame.push([kind.name, id, fields]);
        }
      }
      const entries = entriesTo(viewer, posts);
      for (const entry of withheld?.entriesFor(viewer, entries) ?? entries)
        frame.push(whole('entry', entry));
      return frame;
    },
  };
}

/** The changes of a commit that is about to be applied to a table in play. */
export function liveChangesOf(game: Kinds, state: TableState, commit: Commit): LiveChanges {
  const withheld = state.withheldAfter(commit);
  const { after, personal, frameFor } = changedViewsOf(game, state, commit, withheld);
  return {
    after,
    personal,
    frameFor,
    restarts(viewer) {
      if (!state.dependencies.covers(viewer)) return true;
      if (withheld === state.withheld) return false;
      if (isPaused(state.records, viewer) !== isPaused(after, viewer)) return true;
      const log = state.log.recent(viewer);
      return !deepEqual(withheld.entriesFor(viewer, log), state.withheld.entriesFor(viewer, log));
    },
  };
}

/** Filters the latest steps to those that sent this viewer a frame, newest first. */
export function noticedBy<Step extends Changes>(
  game: Kinds,
  world: World,
  viewer: Viewer,
  newest: readonly Step[],
): Step[] {
  if (newest.length === 0) return [];
  const past = { records: new Transaction(world), dependencies: new Dependencies() };
  const views = viewsOf(world, viewer, past.dependencies);
  for (const kind of game.kinds) views.all(kind);
  return newest.toReversed().filter(({ changes, posts }) => {
    const changed = changedViewsOf(game, past, { changes: reversed(changes), posts });
    const isNoticed = changed.frameFor(viewer).length > 0;
    past.records.absorb(changed.after);
    return isNoticed;
  });
}

function whole(kind: string, { id, ...fields }: Row): Patch {
  return [kind, id, fields];
}

/** The fields that changed, `null` if the view is gone, or `undefined` if it is the same. */
function difference<V extends Row>(was: V | undefined, is: V | undefined): Patch[2] | undefined {
  if (!is) return was && null;
  let changed: Record<string, unknown> | undefined = was ? undefined : {};
  for (const name in is) {
    const value = is[name];
    if (name === 'id' || (was && (was[name] === value || deepEqual(was[name], value)))) continue;
    changed ??= {};
    changed[name] = value;
  }
  return changed;
}
