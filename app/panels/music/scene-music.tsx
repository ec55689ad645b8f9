import { useViews } from '#app/connection/use-views.ts';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { Picks } from '#app/panels/forms/picks.tsx';
import { useDraft } from '#app/state/use-draft.ts';
import { type Controlled, Select } from '#app/ui/field.tsx';
import type { SceneId } from '#shared/table/map/scenes/scene.ts';
import {
  MOST_TOGETHER,
  Playlist,
  SceneMusic,
  type Source,
} from '#shared/table/story/music/tracks.ts';
import { useTracks } from './tracks.tsx';

/** A choice of playlist or track, or of none. */
export function SourceSelect({ value, onChange, ...field }: Controlled<Source | null>) {
  const playlists = useViews((views) => views.all(Playlist));
  const tracks = useTracks().filter(
    ({ id, channel }) => channel !== 'ambience' || id === value?.id,
  );
  const choices: { source: Source | null; label: string }[] = [
    { source: null, label: tracks.length > 0 ? 'None' : 'None: upload some music first' },
    ...playlists.map(({ id, name }) => ({
      source: { type: 'playlist', id } as const,
      label: `${name} (playlist)`,
    })),
    ...tracks.map(({ id, name }) => ({ source: { type: 'track', id } as const, label: name })),
  ];
  return (
    <Select<string>
      {...field}
      options={choices.map(({ source, label }) => ({ value: source?.id ?? '', label }))}
      value={value?.id ?? ''}
      onChange={(id) => onChange(choices.find(({ source }) => source?.id === id)?.source ?? null)}
    />
  );
}

export function SceneMusicForm({ scene, onDone }: { scene: SceneId; onDone: () => void }) {
  const stored = useViews((views) => views.get(SceneMusic, scene));
  const saved: { source: Source | null; ambience: readonly string[] } = {
    source: stored?.source ?? null,
    ambience: stored?.ambience ?? [],
  };
  const [{ source, ambience: picked }, setFields, draft] = useDraft(`scene-music:${scene}`, saved);
  const submission = useSubmission(onDone, draft);
  const loops = useTracks().filter(
    ({ id, channel }) => channel === 'ambience' || saved.ambience.includes(id),
  );
  const ambience = picked.filter((track) => loops.some(({ id }) => id === track));
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'music.set-scene', scene, source, ambience }}
      verb="Save"
    >
      <SourceSelect
        label="Music"
        value={source}
        onChange={(chosen) => setFields({ source: chosen, ambience })}
      />
      <Picks
        label="Ambience"
        hint={loops.length === 0 && 'Upload loops in the Music tab, under Ambience.'}
        most={MOST_TOGETHER}
        options={loops.map(({ id, name }) => ({ value: id, label: name }))}
        value={ambience}
        onChange={(picks) => setFields({ source, ambience: picks })}
      />
    </CommandForm>
  );
}
