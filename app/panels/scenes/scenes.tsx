import { Copy, Grid3x3, MapPin, Music, Pencil, Plus, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { fetchTile } from '#app/board/map/tiles.ts';
import { useArtOf } from '#app/connection/images.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useAll, useViews } from '#app/connection/use-views.ts';
import { CommandForm, FieldRow, useSubmission } from '#app/panels/forms/command-form.tsx';
import { DistanceField } from '#app/panels/forms/distance-field.tsx';
import { SceneMusicForm } from '#app/panels/music/scene-music.tsx';
import { Backdrops } from '#app/panels/story/controls.tsx';
import { openScene, setTool } from '#app/state/ui-state.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { useScene } from '#app/state/use-scene.ts';
import { useDistance } from '#app/state/use-unit.ts';
import { Button } from '#app/ui/button.tsx';
import { Segmented } from '#app/ui/choice.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { NumberField, TextField } from '#app/ui/field.tsx';
import { MenuItem, MenuSeparator, MoreMenu } from '#app/ui/menu.tsx';
import { artAttributes } from '#app/ui/portrait.tsx';
import { useObjectUrl } from '#app/ui/use-object-url.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import { LONGEST_NAME } from '#shared/table/core/table/wording.ts';
import { MAP_IDS, MAPS } from '#shared/table/map/scenes/maps.ts';
import { Picture, topLevel } from '#shared/table/map/scenes/picture.ts';
import {
  MOST_CELLS,
  MOST_FEET,
  type Scene,
  STAGE_STAYS,
  sceneLabel,
} from '#shared/table/map/scenes/scene.ts';
import { isStoryScene, StoryScene } from '#shared/table/map/scenes/story-scene.ts';
import { useBringParty } from './bring-party.ts';
import { GridStyleFields } from './grid-style-fields.tsx';
import styles from './scenes.module.css';
import { UploadButton } from './upload-button.tsx';

type Settings = Pick<Scene, 'name' | 'feetPerCell' | 'shape' | 'columns' | 'rows' | 'gridStyle'>;

const SHAPE_OPTIONS = [
  { value: 'square', label: 'Squares' },
  { value: 'pointy', label: 'Hex rows' },
  { value: 'flat', label: 'Hex columns' },
] as const;

function SceneForm({ scene, onDone }: { scene: Scene; onDone: () => void }) {
  const story = useViews((views) => isStoryScene(views, scene.id));
  const [edits, setEdits, draft] = useDraft<Partial<Settings>>(`scene:${scene.id}`, {});
  const submission = useSubmission(onDone, draft);
  const field = <Key extends keyof Settings>(key: Key) => ({
    value: { ...scene, ...edits }[key],
    error: submission.errorAt(key),
    onChange: (value: Settings[Key]) => setEdits({ ...edits, [key]: value }),
  });
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'scene.edit', scene: scene.id, ...edits }}
      verb="Save"
    >
      <TextField label="Name" required maxLength={LONGEST_NAME} {...field('name')} />
      {!story && (
        <>
          <Segmented<Scene['shape']> label="Grid" options={SHAPE_OPTIONS} {...field('shape')} />
          <FieldRow>
            <DistanceField label="A cell" min={1} max={MOST_FEET} {...field('feetPerCell')} />
            <NumberField label="Columns" min={1} max={MOST_CELLS} {...field('columns')} />
            <NumberField label="Rows" min={1} max={MOST_CELLS} {...field('rows')} />
          </FieldRow>
          <GridStyleFields {...field('gridStyle')} />
        </>
      )}
    </CommandForm>
  );
}

function SceneRow({ scene }: { scene: Scene }) {
  const { id } = scene;
  const name = useViews((views) => sceneLabel(views, scene));
  const send = useSend();
  const bringParty = useBringParty();
  const staged = useViews((views) => tableOf(views).stage === id);
  const uploaded = useViews((views) => views.get(Picture, id) !== undefined);
  const story = useViews((views) => isStoryScene(views, id));
  const shown = useScene().id === id;
  const distance = useDistance();
  const [editing, setEditing] = useState(false);
  const [choosingMusic, setChoosingMusic] = useState(false);

  function openWith(type: 'align' | 'entrance') {
    openScene(id);
    setTool({ type });
  }

  async function go() {
    if (await bringParty(id)) openScene(null);
  }

  return (
    <li className={styles.scene}>
      <button
        type="button"
        className={styles.map}
        aria-label={`Open ${name}`}
        aria-current={shown}
        onClick={() => openScene(id)}
      >
        <Thumbnail scene={scene} />
        <p>
          <b>{name}</b>
          <small>
            {story
              ? 'Story scene'
              : `${scene.columns} × ${scene.rows} · ${distance(scene.feetPerCell)}`}
          </small>
          {staged && <em>The party is here</em>}
        </p>
      </button>
      {!staged && (
        <Button
          size="small"
          aria-label={`Go to ${name}`}
          tooltip="Bring the party"
          onClick={() => void go()}
        >
          Go
        </Button>
      )}
      <MoreMenu label={`More: ${name}`}>
        <MenuItem icon={<Pencil />} onSelect={() => setEditing(true)}>
          {story ? 'Rename' : 'Name, scale and grid'}
        </MenuItem>
        {uploaded && (
          <MenuItem icon={<Grid3x3 />} onSelect={() => openWith('align')}>
            Align the grid
          </MenuItem>
        )}
        {!story && (
          <MenuItem icon={<MapPin />} onSelect={() => openWith('entrance')}>
            Where the party arrives
          </MenuItem>
        )}
        <MenuItem icon={<Music />} onSelect={() => setChoosingMusic(true)}>
          Music and ambience
        </MenuItem>
        <MenuItem
          icon={<Copy />}
          onSelect={() => void send({ type: 'scene.duplicate', scene: id })}
        >
          Duplicate
        </MenuItem>
        <MenuSeparator />
        <MenuItem
          danger
          icon={<Trash2 />}
          reason={staged ? STAGE_STAYS.reason : null}
          onSelect={() => void send({ type: 'scene.delete', scene: id })}
        >
          Delete
        </MenuItem>
      </MoreMenu>
      <Dialog
        title={`Edit ${name}`}
        description={story ? undefined : 'Tokens stay on the map, whatever its grid.'}
        open={editing}
        onOpenChange={setEditing}
      >
        <SceneForm scene={scene} onDone={() => setEditing(false)} />
      </Dialog>
      <Dialog
        title={`Music for ${name}`}
        description="It starts when the party arrives."
        open={choosingMusic}
        onOpenChange={setChoosingMusic}
      >
        <SceneMusicForm scene={id} onDone={() => setChoosingMusic(false)} />
      </Dialog>
    </li>
  );
}

function Thumbnail({ scene }: { scene: Scene }) {
  const seat = useSeat();
  const picture = useViews((views) => views.get(Picture, scene.id));
  const story = useViews((views) => views.get(StoryScene, scene.id));
  const artOf = useArtOf();
  const [tile, setTile] = useState<Blob>();
  const url = useObjectUrl(tile);

  useEffect(() => {
    if (!picture) return;
    const whole = { level: topLevel(picture), column: 0, row: 0 };
    fetchTile(seat, picture, whole).then(setTile, () => setTile(undefined));
  }, [seat, picture]);

  const map = picture ? url : scene.picture;
  const art = story ? artOf(story) : map;
  return <span {...(art && artAttributes({ art }))} />;
}

export function Scenes() {
  const distance = useDistance();
  const send = useSend();
  const seat = useSeat();
  const scenes = useAll('scene');

  async function addStory(backdrop: { backdrop?: string; image?: string }) {
    if (!(await send({ type: 'story.add', ...backdrop })).ok) return;
    const added = seat.views.all(StoryScene).find(({ id }) => !scenes.some((old) => old.id === id));
    if (added) openScene(added.id);
  }

  return (
    <div className={styles.scenes} data-drop="map">
      <UploadButton variant="primary">Upload a map</UploadButton>
      <p>
        Or drop or paste maps anywhere: pictures, Universal VTT files, or a Foundry scene’s JSON
        with its picture.
      </p>
      <h3>Your scenes</h3>
      <p>Open one to prepare it in private. Go brings the party, and enemies stay behind.</p>
      <ul>
        {scenes.map((scene) => (
          <SceneRow key={scene.id} scene={scene} />
        ))}
      </ul>
      <h3>Add a story scene</h3>
      <p>A backdrop with portraits, for talk that needs no map.</p>
      <Backdrops verb="Add the story scene" onPick={(backdrop) => void addStory(backdrop)} />
      <h3>Add a map</h3>
      <ul>
        {MAP_IDS.map((map) => (
          <li key={map} className={styles.scene}>
            <div className={styles.map}>
              <span {...artAttributes({ art: MAPS[map].picture ?? '' })} />
              <p>
                <b>{MAPS[map].name}</b> <small>{distance(MAPS[map].feetPerCell)} a cell</small>
              </p>
            </div>
            <Button
              size="small"
              icon={<Plus />}
              aria-label={`Add ${MAPS[map].name}`}
              onClick={() => void send({ type: 'scene.add', map })}
            >
              Add
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
