import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { hasWords } from '#app/panels/search/matching.ts';
import {
  DELETE_WORDS,
  DeleteTable,
  EXPORT_WORDS,
  ExportTable,
} from '#app/panels/table-menu/export-and-delete.tsx';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Dialog, DialogPage } from '#app/ui/dialog.tsx';
import { TextField } from '#app/ui/field.tsx';
import { toast } from '#app/ui/toast.tsx';
import type { DiskUse, TableListing, TableSummary } from '#shared/protocol/host.ts';
import { fileSize, listed } from '#shared/table/core/table/wording.ts';
import { gameName } from '../front/new-table.tsx';
import { type Loaded, routesOf, useHostAction } from './host-api.ts';
import styles from './host-page.module.css';
import { dateText, Section, tableCount } from './section.tsx';

const PAGE_ROWS = 25;

/** The tables that have every word of the search, the last played first. */
function matching(tables: readonly TableSummary[], search: string): TableSummary[] {
  return tables
    .filter(({ name, system, id, players }) =>
      hasWords([name, gameName(system), id, ...players].join(' '), search),
    )
    .sort((a, b) => b.changed - a.changed);
}

interface TablesProps {
  loaded: Loaded<TableListing>;
  pictures: DiskUse['pictures'] | undefined;
  onChange: () => void;
}

export function Tables({ loaded, pictures, onChange }: TablesProps) {
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(PAGE_ROWS);
  const all = loaded.value?.tables ?? [];
  const found = matching(all, search);
  const searchField = all.length > 0 && (
    <TextField
      label="Find a table"
      hideLabel
      type="search"
      placeholder={`Search ${tableCount(all.length)}`}
      value={search}
      onChange={setSearch}
    />
  );
  return (
    <Section title="Tables" actions={searchField} loaded={loaded}>
      {({ failures }) => (
        <>
          {failures.map(({ id, reason }) => (
            <p key={id} role="alert">
              Table <code>{id}</code> cannot be opened. {reason} If it is damaged, stop the server
              and run <code>rollcall repair</code>.
            </p>
          ))}
          {found.length === 0 ? (
            <p role="status" className={styles.empty}>
              {all.length === 0
                ? 'No tables yet. Try the demo, or make a new table.'
                : 'No table’s name, game or players match that.'}
            </p>
          ) : (
            <ul className={styles.rows}>
              {found.slice(0, shown).map((table) => (
                <TableRow key={table.id} {...{ table, pictures, onChange }} />
              ))}
            </ul>
          )}
          {found.length > shown && (
            <Button onClick={() => setShown(shown + 4 * PAGE_ROWS)}>
              Show more ({found.length - shown} left)
            </Button>
          )}
        </>
      )}
    </Section>
  );
}

type TableRowProps = { table: TableSummary } & Omit<TablesProps, 'loaded'>;

function TableRow({ table, pictures, onChange }: TableRowProps) {
  const { id, name, changed, players, bytes } = table;
  const { busy, run } = useHostAction();
  const remote = { id, name, routes: routesOf(id) };
  const size = pictures && fileSize(bytes + (pictures[id] ?? 0));

  async function open() {
    const link = await run<{ secret: string }>('GET', `/tables/${id}/link`);
    if (link) location.assign(`/t/${id}#${link.secret}`);
    else onChange();
  }

  function onDeleted() {
    toast(`${name} is deleted.`, { tone: 'success' });
    onChange();
  }

  return (
    <li>
      <div>
        <h3>{name}</h3>
        <p>{[gameName(table.system), dateText(changed), size].filter(Boolean).join(' · ')}</p>
        <p>{players.length > 0 ? listed(players) : 'No players yet'}</p>
      </div>
      <Button aria-label={`Open as GM: ${name}`} busy={busy} onClick={() => void open()}>
        Open as GM
      </Button>
      <Dialog
        {...EXPORT_WORDS}
        trigger={<IconButton label={`Export ${name}`} tooltip="Export" icon={<Download />} />}
      >
        <DialogPage>
          <ExportTable table={remote} />
        </DialogPage>
      </Dialog>
      <Dialog
        {...DELETE_WORDS}
        trigger={<IconButton label={`Delete ${name}`} tooltip="Delete" icon={<Trash2 />} />}
      >
        <DialogPage>
          <DeleteTable table={remote} onDeleted={onDeleted} />
        </DialogPage>
      </Dialog>
    </li>
  );
}
