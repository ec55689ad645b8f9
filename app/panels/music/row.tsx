import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Confirmation } from '#app/panels/forms/confirmation.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { MenuItem, MoreMenu } from '#app/ui/menu.tsx';
import type { CommandMessage } from '#shared/client/index.ts';
import styles from './music.module.css';

interface RowProps {
  name: string;
  note: ReactNode;
  icon: ReactNode;
  /** What a press does, such as "Play". */
  verb: string;
  playing: boolean;
  onPress: () => void;
  form: (close: () => void) => ReactNode;
  deletion: { command: CommandMessage; effect: string };
  /** Further buttons. */
  children?: ReactNode;
}

/** A track or a playlist: a button that plays it, and a menu to edit or delete it. */
export function Row({ name, note, icon, verb, playing, deletion, ...row }: RowProps) {
  const [dialog, setDialog] = useState<'Edit' | 'Delete'>();
  const close = () => setDialog(undefined);
  return (
    <li className={styles.item} aria-current={playing}>
      <button type="button" aria-label={`${verb} ${name}`} onClick={row.onPress}>
        {icon}
        <p>
          <b>{name}</b>
          <small>{note}</small>
        </p>
      </button>
      {row.children}
      <MoreMenu label={`More: ${name}`}>
        <MenuItem icon={<Pencil />} onSelect={() => setDialog('Edit')}>
          Edit
        </MenuItem>
        <MenuItem danger icon={<Trash2 />} onSelect={() => setDialog('Delete')}>
          Delete
        </MenuItem>
      </MoreMenu>
      <Dialog title={`Edit ${name}`} open={dialog === 'Edit'} onOpenChange={close}>
        {row.form(close)}
      </Dialog>
      <Dialog title={`Delete ${name}?`} open={dialog === 'Delete'} onOpenChange={close}>
        <Confirmation danger label="Delete" command={deletion.command} onClose={close}>
          <p>{deletion.effect} Undo does not bring it back.</p>
        </Confirmation>
      </Dialog>
    </li>
  );
}
