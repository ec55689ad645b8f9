import { Pencil, Trash2, Upload } from 'lucide-react';
import { useState } from 'react';
import { type LibraryItem, libraryItems, useArrivesHidden } from '#app/board/props/placing.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { hasWords } from '#app/panels/search/matching.ts';
import { placesHidden } from '#app/state/map-objects.ts';
import { resetTool, setTool, useUiState } from '#app/state/ui-state.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { useScene } from '#app/state/use-scene.ts';
import { Dialog } from '#app/ui/dialog.tsx';
import { Switch, TextField } from '#app/ui/field.tsx';
import { FileButton } from '#app/ui/file-button.tsx';
import { grouped } from '#app/ui/grouped.ts';
import { MenuItem, MoreMenu } from '#app/ui/menu.tsx';
import { PICTURE_TYPES } from '#app/ui/picture-drop.tsx';
import { artUrl } from '#app/ui/portrait.tsx';
import type { SceneId } from '#shared/table/map/scenes/scene.ts';
import { addToLibrary } from './adding.ts';
import styles from './library.module.css';

/** The table's uploads and the built-in props, to put on the map. */
export function Library() {
  const seat = useSeat();
  const scene = useScene();
  const [query, setQuery] = useState('');
  const items = useViews((views) => libraryItems(seat, views)).filter(({ name, group }) =>
    hasWords(`${name} ${group}`, query),
  );
  return (
    <div className={styles.library} data-drop="prop">
      <header>
        <TextField
          label="Search the library"
          hideLabel
          type="search"
          placeholder="Search props"
          value={query}
          onChange={setQuery}
        />
        <FileButton
          icon={<Upload />}
          accept={PICTURE_TYPES}
          multiple
          onPick={(...files) => {
            for (const file of files) addToLibrary(seat, file);
          }}
        >
          Upload
        </FileButton>
      </header>
      <p>
        Drag a prop onto the map, or pick one and press where it goes. Your own pictures can be
        dropped straight on the map.
      </p>
      <ArrivesHidden scene={scene.id} />
      {items.length === 0 && <p role="status">Nothing matches “{query.trim()}”.</p>}
      {grouped(items).map(([group, members]) => (
        <section key={group}>
          <h3>{group}</h3>
          <ul>
            {members.map((item) => (
              <Tile key={item.id} item={item} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

export function ArrivesHidden({ scene }: { scene: SceneId }) {
  const chosen = useArrivesHidden((choices) => choices[scene]);
  const hidden = useViews((views) => placesHidden(views, scene, chosen));
  return (
    <Switch
      label="Arrive hidden"
      value={hidden}
      onChange={(value) => useArrivesHidden.setState({ [scene]: value })}
    />
  );
}

function Tile({ item }: { item: LibraryItem }) {
  const held = useUiState(({ tool }) => tool.type === 'prop' && tool.item === item.id);
  const pick = () => setTool({ type: 'prop', item: item.id });
  return (
    <li className={styles.tile}>
      <button
        type="button"
        title={item.name}
        aria-pressed={held}
        draggable
        onDragStart={({ dataTransfer }) => {
          dataTransfer.setData('text/plain', item.name);
          pick();
        }}
        onDragEnd={resetTool}
        onClick={held ? resetTool : pick}
      >
        <img src={artUrl(item.url)} alt="" loading="lazy" draggable={false} />
        <span>{item.name}</span>
      </button>
      {'image' in item.source && <UploadMenu item={item} />}
    </li>
  );
}

function UploadMenu({ item }: { item: LibraryItem }) {
  const send = useSend();
  const [renaming, setRenaming] = useState(false);
  return (
    <>
      <MoreMenu label={`More: ${item.name}`} className={styles.more}>
        <MenuItem icon={<Pencil />} onSelect={() => setRenaming(true)}>
          Rename
        </MenuItem>
        <MenuItem
          danger
          icon={<Trash2 />}
          onSelect={() => void send({ type: 'library.remove', picture: item.id })}
        >
          Delete <small>Props on a map keep the picture.</small>
        </MenuItem>
      </MoreMenu>
      <Dialog
        title={`Rename ${item.name}`}
        description="Only you see the names in the library."
        open={renaming}
        onOpenChange={setRenaming}
      >
        <RenameForm item={item} onDone={() => setRenaming(false)} />
      </Dialog>
    </>
  );
}

function RenameForm({ item, onDone }: { item: LibraryItem; onDone: () => void }) {
  const [name, setName, draft] = useDraft(`library:${item.id}`, item.name);
  const submission = useSubmission(onDone, draft);
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'library.rename', picture: item.id, name }}
      verb="Save"
    >
      <TextField label="Name" value={name} error={submission.errorAt('name')} onChange={setName} />
    </CommandForm>
  );
}
