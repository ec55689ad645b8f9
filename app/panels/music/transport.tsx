import { Pause, Play, SkipForward, Square } from 'lucide-react';
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useSystem } from '#app/state/system-ui.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Select } from '#app/ui/field.tsx';
import { durationText } from '#shared/table/core/table/wording.ts';
import { cueTypesOf } from '#shared/table/story/music/cues.ts';
import { FADE_MS, Playback } from '#shared/table/story/music/playback.ts';
import { Playlist } from '#shared/table/story/music/tracks.ts';
import styles from './music.module.css';
import { useNowPlaying } from './now-playing.ts';
import { isOver } from './timing.ts';

const REFRESH_MS = 500;

const FADES = [0, FADE_MS, 5000, 10_000].map((ms) => ({
  value: String(ms),
  label: ms === 0 ? 'No fade' : `${ms / 1000} s fade`,
}));

/** The fade that this GM's presses ask for. */
export const useFade = create(persist(() => ({ fadeMs: FADE_MS }), { name: 'rollcall.fade' }));

/** The clips that can be heard, and the table's time. It renders again as they play. */
export function useHeard() {
  const { playing: followed, now } = useNowPlaying();
  const view = useViews((views) => views.get(Playback, 'playback'));
  const [time, setTime] = useState(now);
  const playing = followed ?? view;
  const at = Math.max(time ?? 0, playing?.changedAt ?? 0);
  const clips = playing?.clips.filter((clip) => clip.from <= at && !isOver(clip, at)) ?? [];
  const running = Boolean(playing?.clips.some((clip) => !isOver(clip, at)));
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(() => setTime(now()), REFRESH_MS);
    return () => clearInterval(timer);
  }, [running, now]);
  const music = clips.find(({ channel }) => channel === 'music');
  const paused = playing?.paused ?? null;
  return { at, clips, music, paused, layer: music || paused ? playing?.playing : null };
}

/** What is playing, with pause, skip and stop. */
export function Transport() {
  const send = useSend();
  const { rules } = useSystem();
  const { fadeMs } = useFade();
  const { at, clips, music, paused, layer } = useHeard();
  const playlist = useViews((views) =>
    layer?.source.type === 'playlist' ? views.get(Playlist, layer.source.id) : undefined,
  );
  const cue = cueTypesOf(rules).find(({ id }) => id === layer?.cue);
  const position = music ? (at - music.origin) % music.duration : (paused?.position ?? 0);
  const loops = clips.filter(({ channel }) => channel === 'ambience').map(({ name }) => name);
  const details = [
    music && `${durationText(position)} of ${durationText(music.duration)}`,
    paused && `Paused at ${durationText(position)}`,
    cue && `${cue.name} cue`,
    playlist?.name,
    ...loops,
  ].filter(Boolean);
  const noMusic = music || paused ? null : 'No music is playing.';
  return (
    <section aria-label="Now playing" className={styles.transport}>
      <p>
        <b>{(music ?? paused)?.name ?? 'No music is playing'}</b>
        <small>{details.join(' · ') || 'Players learn of a track only when it plays.'}</small>
      </p>
      <progress aria-label="Position" value={music ? position / music.duration : 0} />
      <div className={styles.row}>
        <IconButton
          size="small"
          label={paused ? 'Resume' : 'Pause'}
          icon={paused ? <Play /> : <Pause />}
          reason={noMusic}
          onClick={() => void send({ type: 'music.pause', paused: !paused, fadeMs })}
        />
        <IconButton
          size="small"
          label="Skip"
          icon={<SkipForward />}
          reason={paused ? 'Resume the music first.' : noMusic}
          onClick={() => music && void send({ type: 'music.skip', clip: music.key })}
        />
        <IconButton
          size="small"
          label="Stop the music"
          icon={<Square />}
          reason={noMusic}
          onClick={() => void send({ type: 'music.stop', fadeMs })}
        />
        <Select
          label="Fade"
          hideLabel
          className={styles.fade}
          options={FADES}
          value={String(fadeMs)}
          onChange={(ms) => void useFade.setState({ fadeMs: Number(ms) })}
        />
        <Button
          size="small"
          tooltip="Music, ambience and sounds"
          reason={clips.length > 0 || paused ? null : 'Nothing is playing.'}
          onClick={() => void send({ type: 'music.stop', all: true, fadeMs })}
        >
          Stop all
        </Button>
      </div>
    </section>
  );
}
