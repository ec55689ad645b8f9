import type { Commit } from '../../engine/commit.ts';
import { type Entry, type EntryId, resultIdOf } from '../../engine/entry.ts';
import type { Views, World } from '../../engine/kind.ts';
import { viewsOf } from '../../engine/projection.ts';
import { reversed, Transaction } from '../../engine/transaction.ts';
import type { Viewer } from '../../engine/viewer.ts';
import { isDown } from '../combat/health/health.ts';
import { Actor, type ActorId } from '../core/actors/actor.ts';
import { uploadFor } from '../core/portraits/artwork.ts';
import type { Rulebook } from '../core/table/system.ts';
import { Table } from '../core/table/table.ts';
import { Scene } from '../map/scenes/scene.ts';
import { StoryScene } from '../map/scenes/story-scene.ts';
import { characterOf } from '../story/story-scenes/people.ts';
import { Speaker } from '../story/story-scenes/speaker.ts';
import { HIGHLIGHTS, type Highlight, type HighlightType } from './highlight.ts';

/** What the best of each type is worth. The second best is worth half, the third a third, and so on. */
const WORTH: Readonly<Record<Exclude<HighlightType, 'starred'>, number>> = {
  finisher: 100,
  entrance: 90,
  growth: 80,
  'knock-out': 75,
  combine: 60,
  'turning-point': 55,
  victory: 45,
  morph: 30,
  summon: 25,
};

/** A short episode gets fewer highlights, and not the same one over and over. */
const MOST_ALIKE = 4;

/** Of each type. It is more than are shown, since some may yet be amended or taken back. */
const MOST_KEPT = 2 * HIGHLIGHTS.mostStarred;

/** Events that are turning points whatever damage has been done. */
const TWISTS = new Set(['side.changed']);

interface Rating {
  readonly type: HighlightType;
  /** Ranks it within its type. The earlier of two equals wins. */
  readonly weight: number;
  /** Whom it knocked out. */
  readonly fallen?: ActorId;
}

interface Candidate extends Rating {
  readonly highlight: Highlight;
  /** The ids by which an undo or an amendment can name it. */
  readonly results: readonly EntryId[];
}

/** One viewer's views on either side of a commit. */
interface Around {
  readonly before: Views;
  readonly after: Views;
}

/**
 * Picks an episode's highlights as its commits go by, in constant memory. It reads only one viewer's
 * entries and views, so no secret can affect what is picked.
 */
export class HighlightPicker {
  readonly #rules: Rulebook;
  readonly #viewer: Viewer;
  readonly #starred: ReadonlySet<EntryId>;
  /** Best first. */
  readonly #kept = new Map<HighlightType, Candidate[]>();

  constructor(rules: Rulebook, viewer: Viewer, starred: Iterable<EntryId>) {
    this.#rules = rules;
    this.#viewer = viewer;
    this.#starred = new Set(starred);
  }

  /** `told` is what the viewer may read of a commit, and `world` is the table just after it. */
  read(told: readonly Entry[], { changes }: Commit, world: World): void {
    if (told.length === 0) return;
    const views = {
      before: viewsOf(new Transaction(world, reversed(changes)), this.#viewer),
      after: viewsOf(world, this.#viewer),
    };
    // Someone who grows also enters the new scene, which is no second event.
    const grows = told.some(({ moment }) => moment === 'growth');
    for (const entry of told) {
      const { retracts = [], amends } = entry;
      this.#drop(amends ? [amends] : retracts);
      const rating: Rating | undefined = this.#starred.has(entry.id)
        ? { type: 'starred', weight: 0 }
        : ratingOf(entry, views);
      if (rating && !(grows && rating.type === 'entrance')) this.#offer(entry, rating, views);
    }
  }

  /** Oldest first. */
  get highlights(): Highlight[] {
    const { usual, mostStarred, leastUnstarred } = HIGHLIGHTS;
    const starred = this.#kept.get('starred')?.slice(0, mostStarred) ?? [];
    const best = [...this.#kept.values()]
      .flatMap((kept) =>
        kept
          .slice(0, MOST_ALIKE)
          .flatMap((one, rank) =>
            one.type === 'starred' ? [] : { ...one, worth: WORTH[one.type] / (rank + 1) },
          ),
      )
      .sort((a, b) => b.worth - a.worth)
      .slice(0, Math.max(leastUnstarred, usual - starred.length));
    return [...starred, ...best]
      .sort((a, b) => a.highlight.at - b.highlight.at || placeOf(a) - placeOf(b))
      .map(({ highlight }) => highlight);
  }

  #drop(ids: readonly EntryId[]): void {
    if (ids.length === 0) return;
    const stands = ({ results }: Candidate) => !results.some((id) => ids.includes(id));
    for (const [type, kept] of this.#kept) this.#kept.set(type, kept.filter(stands));
  }

  #offer(entry: Entry, rating: Rating, views: Around): void {
    const kept = this.#kept.get(rating.type) ?? [];
    const place = kept.findLastIndex(({ weight }) => weight >= rating.weight) + 1;
    if (place === MOST_KEPT) return;
    const lines = entry.lines?.flatMap((line) => line.entry ?? []) ?? [];
    const candidate = {
      ...rating,
      highlight: highlightOf(this.#rules, entry, rating, views),
      results: [entry.id, resultIdOf(entry), ...lines],
    };
    this.#kept.set(rating.type, kept.toSpliced(place, 0, candidate).slice(0, MOST_KEPT));
  }
}

/** Within one commit, a blow follows the moment that announces it. */
const placeOf = ({ type }: Rating) => Number(type === 'knock-out' || type === 'turning-point');

function ratingOf(entry: Entry, { before, after }: Around): Rating | undefined {
  const blows = entry.impacts?.filter(({ type }) => type === 'damage') ?? [];
  const damage = blows.reduce((most, { amount = 0 }) => Math.max(most, amount), 0);
  const fallen = blows
    .flatMap(({ on }) => before.get(Actor, on) ?? [])
    .filter(({ id }) => !isDown(before, id) && (isDown(after, id) || !after.get(Actor, id)));
  // A number marks one of many alike, whose fall is no more news than any other blow.
  const named = fallen.find(({ number }) => number === null);
  if (entry.moment && entry.moment !== 'opening')
    return { type: entry.moment, weight: damage, fallen: named?.id };
  if (named) return { type: 'knock-out', weight: damage, fallen: named.id };
  if (TWISTS.has(entry.type)) return { type: 'turning-point', weight: Infinity };
  return damage > 0 ? { type: 'turning-point', weight: damage, fallen: fallen[0]?.id } : undefined;
}

function highlightOf(rules: Rulebook, entry: Entry, rating: Rating, views: Around): Highlight {
  const { id, at, speaker = null } = entry;
  const isSaid = entry.type === 'chat.said';
  const isDone = speaker && !isSaid && entry.type !== 'chat.described';
  const words = entry.roll && speaker ? `rolls ${entry.text}: ${entry.roll.total}` : entry.text;
  return {
    id,
    at,
    type: rating.type,
    text: shortened(isDone ? `${speaker} ${words}` : words),
    speaker: isSaid ? speaker : null,
    faces: facesOf(rules, entry, rating, views),
    scene: sceneOf(views.after),
  };
}

function shortened(text: string): string {
  const { longestText } = HIGHLIGHTS;
  if (text.length <= longestText) return text;
  return `${text.slice(0, longestText - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

function facesOf(
  rules: Rulebook,
  entry: Entry,
  { fallen }: Rating,
  { before, after }: Around,
): Highlight['faces'] {
  const line = after.get(Speaker, 'speaker');
  if (line?.entry === entry.id && line.name) {
    const { name, art, image, colour } = line;
    return [{ name, art, image, colour, seenAt: entry.at, down: false }];
  }
  const actor = entry.actor ?? after.all(Actor).find(({ name }) => name === entry.speaker)?.id;
  const target = fallen ?? entry.target ?? entry.impacts?.[0]?.on;
  return [...new Set([actor, target])].flatMap((id) => {
    if (!id) return [];
    // A blow can remove its target, or change how they look.
    const isEarlier = id === fallen || !after.get(Actor, id);
    const views = isEarlier ? before : after;
    const character = characterOf(rules, views, id);
    if (!character) return [];
    const { name, art, colour } = character;
    const image = character.image ?? uploadFor(views, rules.figure(views, id)) ?? null;
    return { name, art, image, colour, seenAt: entry.at - Number(isEarlier), down: id === fallen };
  });
}

function sceneOf(views: Views): Highlight['scene'] {
  const stage = views.get(Table, 'table')?.stage;
  const scene = stage && views.get(Scene, stage);
  if (!scene) return null;
  const story = views.get(StoryScene, scene.id);
  return { name: scene.name, art: story?.art ?? scene.picture, image: story?.image ?? null };
}
