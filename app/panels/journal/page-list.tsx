import { FileText, FolderClosed, FolderOpen, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { useUiState } from '#app/state/ui-state.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Dialog } from '#app/ui/dialog.tsx';
import { TextField } from '#app/ui/field.tsx';
import { MenuItem, MoreMenu } from '#app/ui/menu.tsx';
import { PagedList } from '#app/ui/paged-list.tsx';
import {
  type Handout,
  type HandoutId,
  LONGEST_FOLDER,
} from '#shared/table/story/handouts/handout.ts';
import styles from './journal.module.css';
import { addPage, type Folder, openFromList } from './pages.ts';
import { Readers } from './sharing.tsx';

export function Contents({ folder: { folders, pages } }: { folder: Folder }) {
  return (
    <PagedList<Folder | Handout> className={styles.list} rows={[...folders, ...pages]}>
      {(row) =>
        'path' in row ? (
          <FolderRow key={`/${row.path}`} folder={row} />
        ) : (
          <Row key={row.id} id={row.id} title={row.title} note={<Readers page={row} />} />
        )
      }
    </PagedList>
  );
}

interface RowProps {
  id: HandoutId;
  title: string;
  icon?: ReactNode;
  note?: ReactNode;
  excerpt?: string;
  onOpen?: () => void;
}

export function Row({ id, title, icon = <FileText />, note, excerpt, onOpen }: RowProps) {
  const isOpen = useUiState(({ page }) => page?.id === id);
  return (
    <li>
      <button
        type="button"
        aria-current={isOpen}
        className={styles.row}
        onClick={onOpen ?? (() => openFromList(id))}
      >
        {icon}
        <span className={styles.name}>
          {title} {excerpt && <small>{excerpt}</small>}
        </span>
        {note && <small>{note}</small>}
      </button>
    </li>
  );
}

function FolderRow({ folder }: { folder: Folder }) {
  const { name, path, count } = folder;
  const send = useSend();
  const [open, setOpen] = useDraft(`journal-folder:${path}`, false);
  const [renaming, setRenaming] = useState(false);
  return (
    <li>
      <div className={styles.folder}>
        <button
          type="button"
          aria-expanded={open}
          className={styles.row}
          onClick={() => setOpen(!open)}
        >
          {open ? <FolderOpen /> : <FolderClosed />}
          <span className={styles.name}>{name}</span> <small>{count}</small>
        </button>
        <MoreMenu align="end" label={`More for ${name}`} tooltip>
          <MenuItem icon={<Plus />} onSelect={() => void addPage(send, path)}>
            New page here
          </MenuItem>
          <MenuItem icon={<Pencil />} onSelect={() => setRenaming(true)}>
            Rename or move…
          </MenuItem>
        </MoreMenu>
      </div>
      <Dialog title={`Rename or move “${name}”`} open={renaming} onOpenChange={setRenaming}>
        <FolderForm from={path} onDone={() => setRenaming(false)} />
      </Dialog>
      {open && <Contents folder={folder} />}
    </li>
  );
}

function FolderForm({ from, onDone }: { from: string; onDone: () => void }) {
  const [to, setTo, draft] = useDraft(`journal-folder-name:${from}`, from);
  const submission = useSubmission(onDone, draft);
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'handout.move-folder', from, to }}
      verb="Save"
    >
      <TextField
        label="Folder"
        hint="Places/City puts City inside Places. With no name, its pages move to the top."
        longest={LONGEST_FOLDER}
        value={to}
        onChange={setTo}
      />
    </CommandForm>
  );
}
