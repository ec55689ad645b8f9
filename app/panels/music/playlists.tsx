import { AudioLines, ListMusic, Plus, Repeat, Shuffle } from 'lucide-react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { FormDialog } from '#app/panels/forms/form-dialog.tsx';
import { Picks } from '#app/panels/forms/picks.tsx';
import { useDraft } from '#app/state/use-draft.ts';
import { IconButton } from '#app/ui/button.tsx';
import { TextField } from '#app/ui/field.tsx';
import { quantity } from '#shared/table/core/table/wording.ts';
import { LONGEST_TRACK_NAME, Playlist } from '#shared/table/story/music/tracks.ts';
import styles from './music.module.css';
import { Row } from './row.tsx';
import { useTracks } from './tracks.tsx';
import { useFade, useHeard } from './transport.tsx';

export function Playlists() {
  const playlists = useViews((views) => views.all(Playlist));
  const tracks = useTracks('music');
  const { layer } = useHeard();
  if (tracks.length === 0 && playlists.length === 0) return null;
  return (
    <>
      <header className={styles.row}>
        <h3>Playlists</h3>
        <FormDialog title="New playlist" size="small" icon={<Plus />}>
          {(close) => <PlaylistForm onDone={close} />}
        </FormDialog>
      </header>
      <ul className={styles.list}>
        {playlists.map((playlist) => (
          <PlaylistRow
            key={playlist.id}
            playlist={playlist}
            playing={layer?.source.id === playlist.id}
          />
        ))}
      </ul>
    </>
  );
}

function PlaylistRow({ playlist, playing }: { playlist: Playlist; playing: boolean }) {
  const { id, name, tracks, shuffle, loop } = playlist;
  const send = useSend();
  const { fadeMs } = useFade();
  return (
    <Row
      name={name}
      note={quantity(tracks.length, 'track')}
      icon={playing ? <AudioLines /> : <ListMusic />}
      verb="Play"
      playing={playing}
      onPress={() => void send({ type: 'music.play', source: { type: 'playlist', id }, fadeMs })}
      form={(close) => <PlaylistForm playlist={playlist} onDone={close} />}
      deletion={{ command: { type: 'playlist.delete', playlist: id }, effect: 'Its tracks stay.' }}
    >
      <IconButton
        size="small"
        label={`Shuffle ${name}`}
        icon={<Shuffle />}
        pressed={shuffle}
        onClick={() => void send({ type: 'playlist.edit', playlist: id, shuffle: !shuffle })}
      />
      <IconButton
        size="small"
        label={`Repeat ${name}`}
        icon={<Repeat />}
        pressed={loop}
        onClick={() => void send({ type: 'playlist.edit', playlist: id, loop: !loop })}
      />
    </Row>
  );
}

function PlaylistForm({ playlist, onDone }: { playlist?: Playlist; onDone: () => void }) {
  const saved: { name: string; tracks: readonly string[] } = {
    name: playlist?.name ?? '',
    tracks: playlist?.tracks ?? [],
  };
  const [{ name, tracks: picked }, setFields, draft] = useDraft(
    `playlist:${playlist?.id ?? 'new'}`,
    saved,
  );
  const submission = useSubmission(onDone, draft);
  const offered = useTracks().filter(
    ({ id, channel }) => channel === 'music' || saved.tracks.includes(id),
  );
  // A draft may name a track that has since been deleted.
  const tracks = picked.filter((track) => offered.some(({ id }) => id === track));
  const options = offered.map(({ id, name: label }) => {
    const place = tracks.indexOf(id) + 1;
    return { value: id, label: place === 0 ? label : `${place}. ${label}` };
  });
  return (
    <CommandForm
      submission={submission}
      command={
        playlist
          ? { type: 'playlist.edit', playlist: playlist.id, name, tracks }
          : { type: 'playlist.add', name, tracks }
      }
      verb={playlist ? 'Save' : 'Add playlist'}
    >
      <TextField
        label="Name"
        required
        longest={LONGEST_TRACK_NAME}
        value={name}
        error={submission.errorAt('name')}
        onChange={(typed) => setFields({ name: typed, tracks })}
      />
      <Picks
        label="Tracks"
        hint="They play in the order that you pick them."
        options={options}
        value={tracks}
        error={submission.errorAt('tracks')}
        onChange={(picks) => setFields({ name, tracks: picks })}
      />
    </CommandForm>
  );
}
