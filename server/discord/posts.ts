import { ANY } from '#shared/engine/viewer.ts';
import type { LastPost } from '#shared/protocol/discord.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import { type Episode, episodesOf } from '#shared/table/history/episodes.ts';
import { plain } from '#shared/table/history/recap-markdown.ts';
import { spectatorRecap } from '../questions/highlights.ts';
import type { Room } from '../rooms/room.ts';

/** A post that Discord has not taken by then is dropped. */
const EXPIRY_MS = 60 * 60_000;
/** When more episodes than this wait to be announced, the oldest is dropped. */
const MOST_WAITING = 3;

export interface Post {
  readonly type: LastPost['type'];
  /** The same in every process. A post that has one is sent once. */
  readonly key?: string;
  /** Undefined if there is nothing to say. */
  markdown(): Promise<string | undefined>;
}

const startsOf = ({ state }: Room) =>
  state.marksFor(ANY.spectator).filter(({ type }) => type === 'episode');

const tableName = ({ state }: Room) => plain(tableOf(state.records).name);

export const testPost = (room: Room): Post => ({
  type: 'test',
  markdown: async () => `Rollcall will post the episodes of **${tableName(room)}** here.`,
});

const startPost = (room: Room, { from, title }: Episode) =>
  ({
    type: 'start',
    key: `start-${from}`,
    markdown: async () => `## ${plain(title)}\nNow playing at **${tableName(room)}**.`,
  }) satisfies Post;

const recapPost = (room: Room, episode: Episode) =>
  ({
    type: 'recap',
    key: `recap-${episode.from}`,
    markdown: () => spectatorRecap(room, { ...episode, title: `Recap of ${episode.title}` }),
  }) satisfies Post;

/** The recap of the episode that is running, if one has begun. */
export function currentRecapPost(room: Room): Post | undefined {
  const [_prologue, ...episodes] = episodesOf(0, startsOf(room));
  const current = episodes.at(-1);
  return current && recapPost(room, current);
}

/**
 * What recent episodes call for, oldest first: the recap of the one before, and then the start.
 * It is derived from the table's history, so there is no queue for a restart to lose.
 */
export function duePosts(room: Room, since: number): Required<Post>[] {
  const starts = startsOf(room);
  const [_prologue, ...episodes] = episodesOf(0, starts);
  const earliest = Math.max(since, room.state.timeAt(Date.now()) - EXPIRY_MS);
  // Undo leaves an episode's start on the timeline, so starting it again marks it twice.
  const repeats = starts.filter(({ at, text }, n) => {
    const previous = starts[n - 1];
    return previous?.text === text && at - previous.at < EXPIRY_MS;
  });
  const repeated = new Set(repeats.map(({ at }) => at));
  return episodes
    .map((episode, n) => ({ episode, previous: episodes[n - 1] }))
    .filter(({ episode: { from } }) => from > earliest && !repeated.has(from))
    .slice(-MOST_WAITING)
    .flatMap(({ episode, previous }) => [
      ...(previous ? [recapPost(room, previous)] : []),
      startPost(room, episode),
    ]);
}
