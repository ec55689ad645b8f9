import { useEffect, useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { findObjects } from '#app/state/map-objects.ts';
import { editObject, useUiState } from '#app/state/ui-state.ts';
import { useScene } from '#app/state/use-scene.ts';
import { Dialog } from '#app/ui/dialog.tsx';
import type { ObjectRef } from '#shared/table/map/objects/object.ts';
import { OBJECT_UIS } from './object-uis.tsx';
import { OpenMenu } from './open-menu.tsx';
import type { MenuForm } from './token-items.tsx';
import { useSelectionKeys } from './use-selection-keys.ts';

const closeEditor = () => editObject(null);

/** The map's menu, the dialogs that it opens, and the keys for the selection. */
export function MenuAndDialogs() {
  const menu = useUiState((ui) => ui.menu);
  const editing = useUiState((ui) => ui.editing);
  const [form, setForm] = useState<MenuForm>();
  const closeForm = () => setForm(undefined);
  useSelectionKeys();
  return (
    <>
      {menu && <OpenMenu key={JSON.stringify(menu)} target={menu} openForm={setForm} />}
      {editing && <ObjectEditor object={editing} />}
      {form && (
        <Dialog open title={form.title} description={form.description} onOpenChange={closeForm}>
          {form.content(closeForm)}
        </Dialog>
      )}
    </>
  );
}

function ObjectEditor({ object }: { object: ObjectRef }) {
  const scene = useScene();
  const name = useViews((views) => findObjects(views, scene.id, [object])[0]?.name);
  const { Editor } = OBJECT_UIS[object.kind];
  const isGone = name === undefined || !Editor;
  // Otherwise an undo that brought the object back would open its editor again.
  useEffect(() => {
    if (isGone) closeEditor();
  }, [isGone]);
  if (isGone) return null;
  return (
    <Dialog open title={`Edit: ${name}`} onOpenChange={closeEditor}>
      <Editor id={object.id} onDone={closeEditor} />
    </Dialog>
  );
}
