import { z } from 'zod';
import { Broadcast } from '../../../engine/broadcast.ts';
import { asId } from '../../../engine/id.ts';
import { sure } from '../../../engine/kind.ts';
import { refuse } from '../../../engine/result.ts';
import { command, GM, sceneField } from '../../core/table/command.ts';
import type { CopiedIds, Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { isStage, NO_SUCH_SCENE, Scene, type SceneId } from '../../map/scenes/scene.ts';
import { Cue, cueTypesOf } from './cues.ts';
import { ambienceTracksField, fadeField, sourceField, trackField } from './fields.ts';
import { followPlay, followScene } from './following.ts';
import { checkSource, checkTracks, libraryCommands, NO_SUCH_TRACK } from './library.ts';
import { changePlayback, newLayer, playbackNow, withEffect } from './mixing.ts';
import { currentOf, musicTiming, Playback } from './playback.ts';
import { Playlist, SceneMusic, Track } from './tracks.ts';

const playingCommands = [
  command({
    type: 'music.play',
    input: z.object({
      source: sourceField,
      from: trackField.optional(),
      loop: z.boolean().optional(),
      fadeMs: fadeField,
    }),
    roles: GM,
    undo: false,
    run(play, { source, fadeMs, ...options }) {
      const layer = newLayer(play, source, options);
      if (!layer) return checkSource(play.tx, source) ?? refuse('That playlist has no tracks yet.');
      if (options.from && currentOf(layer).track !== options.from)
        return refuse('That track is not in the playlist.', 'from');
      return changePlayback(play, () => ({ layers: [layer] }), fadeMs);
    },
  }),

  command({
    type: 'music.pause',
    input: z.object({ paused: z.boolean(), fadeMs: fadeField }),
    roles: GM,
    undo: false,
    run: (play, { paused, fadeMs }) =>
      changePlayback(
        play,
        ({ layers }) => ({ layers: layers.map((layer) => ({ ...layer, paused })) }),
        fadeMs,
      ),
  }),

  command({
    type: 'music.skip',
    // It names the clip that its sender heard, so two presses never skip two tracks.
    input: z.object({ clip: z.string().max(200), fadeMs: fadeField }),
    roles: GM,
    undo: false,
    run(play, { clip, fadeMs }) {
      const present = playbackNow(play);
      if (musicTiming(present)?.key !== clip) return refuse('That track is no longer playing.');
      const top = sure(present.layers.at(-1));
      const { duration, offset, place } = currentOf(top);
      const isOver = !top.loop && place === top.queue.length - 1;
      const skipped = isOver ? [] : [{ ...top, position: top.position + duration - offset }];
      const layers = [...present.layers.slice(0, -1), ...skipped];
      return changePlayback(play, () => ({ layers }), fadeMs);
    },
  }),

  command({
    type: 'music.stop',
    input: z.object({ all: z.boolean().default(false), fadeMs: fadeField }),
    roles: GM,
    undo: false,
    run: (play, { all, fadeMs }) =>
      changePlayback(play, ({ effects }) => ({ layers: [], effects: all ? [] : effects }), fadeMs),
  }),

  command({
    type: 'ambience.set',
    input: z.object({ track: trackField, playing: z.boolean(), fadeMs: fadeField }),
    roles: GM,
    undo: false,
    run(play, { track: id, playing, fadeMs }) {
      const track = play.tx.get(Track, id);
      if (!track) return NO_SUCH_TRACK;
      const all = playbackNow(play).effects;
      const effects = playing
        ? withEffect(play, all, track, { channel: 'ambience' })
        : all.filter((effect) => effect.channel !== 'ambience' || effect.track !== id);
      return changePlayback(play, () => ({ effects }), fadeMs);
    },
  }),

  command({
    type: 'sound.play',
    input: z.object({ track: trackField }),
    roles: GM,
    undo: false,
    run(play, { track: id }) {
      const track = play.tx.get(Track, id);
      if (!track) return NO_SUCH_TRACK;
      return changePlayback(play, ({ effects }) => ({
        effects: withEffect(play, effects, track, { channel: 'sound' }),
      }));
    },
  }),
] as const;

function putSceneMusic({ tx }: Play, music: SceneMusic): void {
  if (music.source || music.ambience.length > 0) tx.put(SceneMusic, music);
  else tx.remove(SceneMusic, music.id);
}

const choosingCommands = [
  command({
    type: 'music.set-cue',
    input: z.object({ cue: z.string().max(40), source: sourceField.nullable() }),
    roles: GM,
    undo: false,
    run({ tx, rules }, { cue: id, source }) {
      const cues = cueTypesOf(rules).map((cue) => cue.id);
      if (!cues.includes(id)) return refuse(`The cues are: ${cues.join(', ')}.`, 'cue');
      if (!source) return void tx.remove(Cue, id);
      return checkSource(tx, source) ?? void tx.put(Cue, { id, source });
    },
  }),

  command({
    type: 'music.set-scene',
    input: z.object({
      scene: sceneField,
      source: sourceField.nullable().optional(),
      ambience: ambienceTracksField.optional(),
    }),
    roles: GM,
    undo: 'choosing a scene’s music',
    run(play, { scene: id, ...edits }) {
      const { tx } = play;
      if (!tx.get(Scene, id)) return NO_SUCH_SCENE;
      const old = tx.get(SceneMusic, id);
      const { source = old?.source ?? null, ambience = old?.ambience ?? [] } = edits;
      const refusal = checkSource(tx, source) ?? checkTracks(tx, ambience);
      if (refusal) return refusal;
      putSceneMusic(play, { id, source, ambience });
      return isStage(tx, id) ? followScene(play) : undefined;
    },
  }),
] as const;

/** Undo can bring back a scene's music after its tracks have been deleted. */
function dropDeletedSources(play: Play): void {
  const { tx, fullPass } = play;
  if (!fullPass && tx.changesTo(Track).length + tx.changesTo(Playlist).length === 0) return;
  for (const { id, source, ambience } of tx.all(SceneMusic))
    putSceneMusic(play, {
      id,
      source: checkSource(tx, source) ? null : source,
      ambience: ambience.filter((track) => tx.get(Track, track)),
    });
}

export const musicFeature = {
  kinds: [Track, Playlist, Cue, SceneMusic, Playback],
  commands: [...libraryCommands, ...playingCommands, ...choosingCommands],
  removeScene: ({ tx }: Play, scene: SceneId) => tx.remove(SceneMusic, scene),
  copyScene({ tx }: Play, scene: SceneId, ids: CopiedIds) {
    const music = tx.get(SceneMusic, scene);
    if (music) tx.put(SceneMusic, { ...music, id: asId<'scene'>(sure(ids.get(scene))) });
  },
  reconcile(play: Play) {
    const { tx } = play;
    dropDeletedSources(play);
    followPlay(play);
    // A view is as old as the last change, and must not tell spectators what played during a pause.
    if (tx.changesTo(Broadcast).length > 0 && tx.get(Playback, 'playback'))
      tx.put(Playback, playbackNow(play));
  },
} as const satisfies Feature;
