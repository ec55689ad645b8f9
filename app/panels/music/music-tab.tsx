import { Upload } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { AUDIO_FILES, uploadTracks } from '#app/panels/library/track-uploads.ts';
import { useSystem } from '#app/state/system-ui.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Segmented } from '#app/ui/choice.tsx';
import { FileButton } from '#app/ui/file-button.tsx';
import { Cue, type CueType, cueTypesOf } from '#shared/table/story/music/cues.ts';
import type { Channel } from '#shared/table/story/music/tracks.ts';
import styles from './music.module.css';
import { Playlists } from './playlists.tsx';
import { SourceSelect } from './scene-music.tsx';
import { CHANNEL_OPTIONS, Tracks } from './tracks.tsx';
import { Transport } from './transport.tsx';

type Section = Channel | 'cues';

const SECTIONS = [...CHANNEL_OPTIONS, { value: 'cues', label: 'Cues' }] as const;

const ABOUT: Record<Channel, string> = {
  music: 'One track or playlist plays at a time.',
  ambience: 'Loops, such as rain or engines, play together under the music.',
  sound: 'A press plays a sound once, over everything else.',
};

export function MusicTab() {
  const [section, setSection] = useDraft<Section>('music-section', 'music');
  return (
    <div className={styles.tab} data-drop={section}>
      <Transport />
      <Segmented<Section>
        label="Section"
        hideLabel
        options={SECTIONS}
        value={section}
        onChange={setSection}
      />
      {section === 'cues' ? <Cues /> : <Library channel={section} />}
    </div>
  );
}

function Library({ channel }: { channel: Channel }) {
  const seat = useSeat();
  return (
    <>
      <FileButton
        multiple
        icon={<Upload />}
        accept={AUDIO_FILES}
        onPick={(...files) => uploadTracks(seat, files, channel)}
      >
        Upload {channel === 'sound' ? 'sounds' : channel}
      </FileButton>
      <p>{ABOUT[channel]} You can drop MP3, Ogg, M4A, WAV or FLAC files here.</p>
      {channel === 'music' && <Playlists />}
      <Tracks channel={channel} />
    </>
  );
}

function Cues() {
  const { rules } = useSystem();
  return (
    <>
      <p>
        A cue starts by itself, and afterwards the music carries on where it was. A scene’s own
        music is in its menu, under Scenes.
      </p>
      {cueTypesOf(rules).map((type) => (
        <CueSelect key={type.id} {...type} />
      ))}
    </>
  );
}

function CueSelect({ id, name, lasts }: CueType) {
  const send = useSend();
  const source = useViews((views) => views.get(Cue, id)?.source ?? null);
  return (
    <SourceSelect
      label={`${name}, ${lasts === 'once' ? 'once' : 'until the fight ends'}`}
      value={source}
      onChange={(chosen) => void send({ type: 'music.set-cue', cue: id, source: chosen })}
    />
  );
}
