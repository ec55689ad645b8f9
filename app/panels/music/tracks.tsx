import { AudioLines, Play, Repeat, Square, Zap } from 'lucide-react';
import { memo } from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { useDraft } from '#app/state/use-draft.ts';
import { Segmented } from '#app/ui/choice.tsx';
import { Slider, TextField } from '#app/ui/field.tsx';
import type { CommandMessage } from '#shared/client/index.ts';
import { durationText } from '#shared/table/core/table/wording.ts';
import { type Channel, LONGEST_TRACK_NAME, Track } from '#shared/table/story/music/tracks.ts';
import styles from './music.module.css';
import { Row } from './row.tsx';
import { useFade, useHeard } from './transport.tsx';

export const CHANNEL_OPTIONS = [
  { value: 'music', label: 'Music' },
  { value: 'ambience', label: 'Ambience' },
  { value: 'sound', label: 'Sounds' },
] as const;

/** The table's tracks by name: all of them, or one channel's. */
export const useTracks = (only?: Channel): Track[] =>
  useViews((views) =>
    views
      .all(Track)
      .filter(({ channel }) => !only || channel === only)
      .toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
  );

export function Tracks({ channel }: { channel: Channel }) {
  const tracks = useTracks(channel);
  const { clips } = useHeard();
  if (tracks.length === 0) return null;
  return (
    <>
      {channel === 'music' && <h3>Tracks</h3>}
      <ul className={channel === 'sound' ? styles.board : styles.list}>
        {tracks.map((track) => (
          <TrackRow
            key={track.id}
            track={track}
            playing={clips.some(({ file }) => file === track.file)}
          />
        ))}
      </ul>
    </>
  );
}

const TrackRow = memo(({ track, playing }: { track: Track; playing: boolean }) => {
  const { id, name, channel, duration, warning } = track;
  const send = useSend();
  const { fadeMs } = useFade();
  const commands: Record<Channel, CommandMessage> = {
    music: { type: 'music.play', source: { type: 'track', id }, fadeMs },
    ambience: { type: 'ambience.set', track: id, playing: !playing, fadeMs },
    sound: { type: 'sound.play', track: id },
  };
  const icons = {
    music: playing ? <AudioLines /> : <Play />,
    ambience: playing ? <Square /> : <Repeat />,
    sound: <Zap />,
  };
  return (
    <Row
      name={name}
      note={
        <>
          {durationText(Math.max(1000, duration))} {warning && <em>{warning}</em>}
        </>
      }
      icon={icons[channel]}
      verb={channel === 'ambience' && playing ? 'Stop' : 'Play'}
      playing={playing}
      onPress={() => void send(commands[channel])}
      form={(close) => <TrackForm track={track} onDone={close} />}
      deletion={{
        command: { type: 'track.delete', track: id },
        effect: 'It leaves every playlist, cue and scene.',
      }}
    />
  );
});

function TrackForm({ track, onDone }: { track: Track; onDone: () => void }) {
  const { id, name, channel, volume } = track;
  const [fields, setFields, draft] = useDraft(`track:${id}`, { name, channel, volume });
  const submission = useSubmission(onDone, draft);
  const edit = (change: Partial<typeof fields>) => setFields({ ...fields, ...change });
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'track.edit', track: id, ...fields }}
      verb="Save"
    >
      <TextField
        label="Name"
        required
        longest={LONGEST_TRACK_NAME}
        value={fields.name}
        error={submission.errorAt('name')}
        onChange={(typed) => edit({ name: typed })}
      />
      <Segmented<Channel>
        label="Listed under"
        options={CHANNEL_OPTIONS}
        value={fields.channel}
        onChange={(chosen) => edit({ channel: chosen })}
      />
      <Slider
        label="Level"
        hint="For everyone. Lower it if this recording is louder than the others."
        value={fields.volume}
        onChange={(level) => edit({ volume: level })}
      />
    </CommandForm>
  );
}
