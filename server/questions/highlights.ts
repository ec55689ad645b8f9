import { LRUCache } from 'lru-cache';
import { entriesTo } from '#shared/engine/entry.ts';
import type { World } from '#shared/engine/kind.ts';
import type { Replay } from '#shared/engine/replay.ts';
import { ANY, type Role, type Viewer } from '#shared/engine/viewer.ts';
import { isTableTalk } from '#shared/engine/withheld.ts';
import { type Episode, episodesOf } from '#shared/table/history/episodes.ts';
import { type Highlight, HighlightChoice } from '#shared/table/history/highlight.ts';
import { HighlightPicker } from '#shared/table/history/highlight-picker.ts';
import { highlightsMarkdown, plain } from '#shared/table/history/recap-markdown.ts';
import { Screening } from '#shared/table/history/screening.ts';
import type { Room } from '../rooms/room.ts';
import { pastFor } from './past.ts';

/** Highlights come from what a whole role saw, so that everyone in it shares one reading. */
export type HighlightRole = Exclude<Role, 'gm'>;

/** One pass through an episode's commits. It resumes where it stopped if the episode has grown. */
class EpisodeReading {
  /** What it assumed of the present. It is stale once that has changed. */
  readonly basis: string;
  readonly #viewer: Viewer;
  readonly #episode: Episode;
  readonly #picker: HighlightPicker;
  /** As large as the table, so it is kept only while the episode runs. */
  #past: Replay | undefined;
  #readUntil: number | undefined;
  #reading = Promise.resolve();

  constructor(basis: string, viewer: Viewer, episode: Episode, picker: HighlightPicker) {
    this.basis = basis;
    this.#viewer = viewer;
    this.#episode = episode;
    this.#picker = picker;
  }

  async highlights(room: Room): Promise<Highlight[]> {
    this.#reading = this.#reading.then(() => this.#readOn(room));
    await this.#reading;
    return this.#picker.highlights;
  }

  async #readOn(room: Room): Promise<void> {
    const viewer = this.#viewer;
    const { history } = room;
    const { withheld, latest } = room.state;
    const { from, until } = this.#episode;
    const end = until ?? latest;
    if (this.#readUntil === end) return;
    const start = this.#readUntil ?? Math.max(from - 1, await history.startTime());
    const past = this.#past ?? (await pastFor(room, viewer, start));
    for await (const commit of history.after(start)) {
      if (commit.at > end) break;
      past.skip(commit);
      const told = withheld
        .entriesFor(viewer, entriesTo(viewer, commit.posts))
        .filter((entry) => isTableTalk(entry) || !withheld.cutAt(entry.at, viewer));
      this.#picker.read(told, commit, past.records);
    }
    this.#readUntil = end;
    this.#past = until === null ? past : undefined;
  }
}

const READINGS_PER_TABLE = 16;
/** They go when their table leaves memory. */
const readings = new WeakMap<Room, LRUCache<string, EpisodeReading>>();

async function pickedFor(room: Room, role: HighlightRole, episode: Episode): Promise<Highlight[]> {
  const records: World = room.state.records;
  const { withheld } = room.state;
  const { from, until } = episode;
  const starred = records
    .all(HighlightChoice)
    .filter((choice) => choice.starred && choice.at >= from && choice.at <= (until ?? Infinity))
    .map(({ id }) => id);
  const basis = [from, until, withheld.toJSON().takeBacks.length, ...starred].join();

  const cache = readings.get(room) ?? new LRUCache({ max: READINGS_PER_TABLE });
  readings.set(room, cache);
  // A running episode replaces the last, so at most one copy of the table is held for each role.
  const key = until === null ? role : `${role} ${from} ${until}`;
  let reading = cache.get(key);
  if (reading?.basis !== basis) {
    const picker = new HighlightPicker(room.game.rules, ANY[role], starred);
    reading = new EpisodeReading(basis, ANY[role], episode, picker);
    cache.set(key, reading);
  }
  try {
    return await reading.highlights(room);
  } catch (error) {
    cache.delete(key);
    throw error;
  }
}

/** The episode that a time falls in, as a role's timeline has it. */
function episodeAt({ state }: Room, role: Role, at: number): Episode | undefined {
  const starts = state.marksFor(ANY[role]).filter(({ type }) => type === 'episode');
  return episodesOf(0, starts).findLast(({ from }) => from <= at);
}

/** An episode's highlights for a viewer. The GM gets those of the role `as`, with the cut ones marked. */
export async function highlightsFor(
  room: Room,
  { role }: Viewer,
  at: number,
  as: HighlightRole = 'player',
): Promise<Highlight[]> {
  const records: World = room.state.records;
  // The GM picks from the players' timeline, and a pause makes the spectators' differ from it.
  const isScreened = records.get(Screening, 'screening')?.episode === at;
  const episode = episodeAt(room, isScreened ? 'player' : role, at);
  const picked = episode ? await pickedFor(room, role === 'gm' ? as : role, episode) : [];
  return picked.flatMap((highlight) => {
    if (!records.get(HighlightChoice, highlight.id)?.cut) return highlight;
    return role === 'gm' ? { ...highlight, cut: true } : [];
  });
}

/** A spectator's highlights of an episode as short Markdown, or undefined if there are none. */
export async function spectatorRecap(room: Room, episode: Episode): Promise<string | undefined> {
  const records: World = room.state.records;
  const picked = await pickedFor(room, 'spectator', episode);
  const kept = picked.filter(({ id }) => !records.get(HighlightChoice, id)?.cut);
  if (kept.length === 0) return undefined;
  return `## ${plain(episode.title)}\n${highlightsMarkdown(kept)}`;
}
