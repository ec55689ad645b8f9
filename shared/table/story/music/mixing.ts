import { deepEqual } from 'fast-equals';
import type { World } from '../../../engine/kind.ts';
import type { Play } from '../../core/table/system.ts';
import {
  advanced,
  currentOf,
  type Effect,
  FADE_MS,
  type Layer,
  lengthOf,
  Playback,
  type Queued,
  SILENCE,
} from './playback.ts';
import { MOST_TOGETHER, Playlist, type Source, Track, type TrackId } from './tracks.ts';

type Mix = Pick<Playback, 'layers' | 'effects'>;

export const playbackNow = ({ tx, now }: Play): Playback =>
  advanced(tx.get(Playback, 'playback') ?? SILENCE, now);

/** Changes what is playing from now on. If that makes no difference, nothing is written. */
export function changePlayback(
  play: Play,
  change: (present: Mix) => Partial<Mix>,
  fadeMs = FADE_MS,
): undefined {
  const present = playbackNow(play);
  const next = { ...present, ...change(present) };
  if (!deepEqual(next, present)) play.tx.put(Playback, { ...next, fadeMs });
}

const playlistOf = (world: World, source: Source): Playlist | undefined =>
  source.type === 'playlist' ? world.get(Playlist, source.id) : undefined;

/** The tracks of a source in the order that they will play. A shuffle begins with `first`. */
function queueOf({ tx, secureRoll }: Play, source: Source, first?: TrackId): Queued[] {
  const playlist = playlistOf(tx, source);
  const left = source.type === 'track' ? [source.id] : [...(playlist?.tracks ?? [])];
  const order: TrackId[] = [];
  if (playlist?.shuffle) {
    if (first && left.includes(first)) order.push(...left.splice(left.indexOf(first), 1));
    while (left.length > 1) order.push(...left.splice(secureRoll(left.length) - 1, 1));
  }
  return [...order, ...left]
    .flatMap((id) => tx.get(Track, id) ?? [])
    .map(({ id, duration }) => ({ track: id, duration }));
}

/** The position in a queue at which a track begins, or 0 if the queue lacks it. */
function positionOf(queue: readonly Queued[], track: TrackId | undefined): number {
  const place = queue.findIndex((queued) => queued.track === track);
  return lengthOf(queue.slice(0, Math.max(0, place)));
}

interface LayerOptions extends Partial<Pick<Layer, 'cue' | 'byScene'>> {
  /** By default a playlist does as it is set to, and a lone track loops. */
  readonly loop?: boolean | undefined;
  readonly from?: TrackId | undefined;
}

/** A source that starts now. Undefined if it has no tracks. */
export function newLayer(play: Play, source: Source, options: LayerOptions): Layer | undefined {
  const { cue = null, byScene = false, from } = options;
  const queue = queueOf(play, source, from);
  if (queue.length === 0) return undefined;
  const loop = options.loop ?? playlistOf(play.tx, source)?.loop ?? true;
  const [id, position] = [play.newId(), positionOf(queue, from)];
  return { id, source, cue, byScene, startedAt: play.now, paused: false, queue, loop, position };
}

/** The layer after an edit to its source. Its track plays on, or else the next that is left begins. */
function requeued(play: Play, layer: Layer): Layer[] {
  const { track, place, offset, round } = currentOf(layer);
  const playlist = playlistOf(play.tx, layer.source);
  const loop = layer.cue === null && playlist ? playlist.loop : layer.loop;
  const queue = queueOf(play, layer.source, track);
  const kept = new Set(queue.map((queued) => queued.track));
  const next = layer.queue.slice(place).find((queued) => kept.has(queued.track))?.track;
  if (queue.length === 0 || (!next && !loop)) return [];
  const rounds = loop ? round * lengthOf(queue) : 0;
  const position = rounds + positionOf(queue, next) + (next === track ? offset : 0);
  return [{ ...layer, queue, loop, position }];
}

/** Makes whatever plays from a source agree with it, once it has been edited or deleted. */
export const followSource = (play: Play, id: Source['id']): undefined =>
  changePlayback(play, ({ layers, effects }) => ({
    layers: layers.flatMap((layer) => (layer.source.id === id ? requeued(play, layer) : layer)),
    effects: effects.filter(({ track }) => track !== id),
  }));

/** Adds an ambience loop or a sound. Past the limit, the oldest of its channel makes way. */
export function withEffect(
  play: Play,
  effects: readonly Effect[],
  { id: track, duration }: Track,
  { channel, byScene = false }: Pick<Effect, 'channel'> & { readonly byScene?: boolean },
): readonly Effect[] {
  const alike = effects.filter((effect) => effect.channel === channel);
  if (channel === 'ambience' && alike.some((effect) => effect.track === track)) return effects;
  const oldest = alike.at(-MOST_TOGETHER);
  return [
    ...effects.filter((effect) => effect !== oldest),
    { id: play.newId(), track, duration, channel, byScene, startedAt: play.now },
  ];
}
