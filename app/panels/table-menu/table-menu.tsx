import { Download, EllipsisVertical, HardDrive, Trash2, Webhook } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useAll, useViews } from '#app/connection/use-views.ts';
import { LockSwitch } from '#app/panels/invite/lock-switch.tsx';
import { useIsOwner } from '#app/panels/people/use-people.ts';
import { useCommand } from '#app/state/search.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { lazyPart } from '#app/ui/deferred.tsx';
import { Dialog, DialogPage } from '#app/ui/dialog.tsx';
import { setFlash, takeFlash } from '#app/ui/flash.ts';
import { Menu, MenuItem, MenuSeparator } from '#app/ui/menu.tsx';
import { tableOf } from '#shared/table/core/table/table.ts';
import { listed } from '#shared/table/core/table/wording.ts';
import {
  DELETE_WORDS,
  DeleteTable,
  EXPORT_WORDS,
  ExportTable,
  type RemoteTable,
} from './export-and-delete.tsx';

const Discord = lazyPart(async () => (await import('./discord.tsx')).Discord);
const Storage = lazyPart(async () => (await import('./storage.tsx')).Storage);

const PAGES = {
  export: { ...EXPORT_WORDS, Body: ExportThisTable },
  storage: {
    title: 'Storage',
    description: 'What this table keeps on the server, and what you can free.',
    Body: Storage,
  },
  discord: {
    title: 'Discord',
    description: 'Post each episode’s start and recap to a channel, as spectators saw them.',
    Body: Discord,
  },
  delete: { ...DELETE_WORDS, Body: DeleteThisTable },
  imported: {
    title: 'Your table is imported',
    description: 'You are its GM. Its story, log and pictures are as they were.',
    Body: ImportedTable,
  },
};

type Page = keyof typeof PAGES;

function TableDialog({ page, onClose }: { page: Page; onClose: () => void }) {
  const { Body, ...words } = PAGES[page];
  return (
    <Dialog open onOpenChange={onClose} {...words}>
      <DialogPage>
        <Body onClose={onClose} />
      </DialogPage>
    </Dialog>
  );
}

function ImportedTable({ onClose }: { onClose: () => void }) {
  const names = useAll('seat')
    .filter(({ owner }) => !owner)
    .map(({ name }) => name);
  return (
    <>
      <p>
        Its links are new, so send them again from <b>Invite</b>.
      </p>
      {names.length > 0 && (
        <p>
          Seats are kept for <b>{listed(names)}</b>. Each opens the player link and picks their
          name, and you approve it.
        </p>
      )}
      <LockSwitch />
      <footer>
        <Button variant="primary" onClick={onClose}>
          Go to the table
        </Button>
      </footer>
    </>
  );
}

function useRemoteTable(): RemoteTable {
  const seat = useSeat();
  return { id: seat.table, name: useViews(tableOf).name, routes: seat };
}

function ExportThisTable() {
  return <ExportTable table={useRemoteTable()} />;
}

function DeleteThisTable() {
  const table = useRemoteTable();
  function leave() {
    setFlash('deleted', table.name);
    location.replace('/');
  }
  return <DeleteTable table={table} onDeleted={leave} />;
}

/** What the GM can do to the table as a whole. */
export function TableMenu() {
  const { table } = useSeat();
  const isOwner = useIsOwner();
  const [page, setPage] = useState<Page>();
  const trigger = useRef<HTMLButtonElement>(null);
  useCommand('Export table…', () => setPage('export'));
  useCommand('Storage…', () => setPage('storage'));
  useCommand('Discord…', () => setPage('discord'));

  useEffect(() => {
    if (takeFlash('imported') === table) setPage('imported');
  }, [table]);

  function close() {
    setPage(undefined);
    // The menu item that opened the dialog is gone, so refocus the menu once the dialog has closed.
    requestAnimationFrame(() => trigger.current?.focus());
  }

  return (
    <>
      <Menu
        align="end"
        trigger={<IconButton ref={trigger} label="Table" icon={<EllipsisVertical />} />}
      >
        <MenuItem icon={<Download />} onSelect={() => setPage('export')}>
          Export table…
        </MenuItem>
        <MenuItem icon={<HardDrive />} onSelect={() => setPage('storage')}>
          Storage…
        </MenuItem>
        <MenuItem icon={<Webhook />} onSelect={() => setPage('discord')}>
          Discord…
        </MenuItem>
        {isOwner && (
          <>
            <MenuSeparator />
            <MenuItem danger icon={<Trash2 />} onSelect={() => setPage('delete')}>
              Delete table…
            </MenuItem>
          </>
        )}
      </Menu>
      {page && <TableDialog page={page} onClose={close} />}
    </>
  );
}
