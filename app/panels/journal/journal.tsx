import { Download, FileUp, NotebookPen, Plus, Users } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useAll } from '#app/connection/use-views.ts';
import { usePageSearch } from '#app/panels/search/use-page-search.ts';
import { useDownload } from '#app/panels/table-menu/use-download.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import { loadWithRetry } from '#app/ui/deferred.tsx';
import { TextField } from '#app/ui/field.tsx';
import { FileButton } from '#app/ui/file-button.tsx';
import { Menu, MenuItem } from '#app/ui/menu.tsx';
import { quantity } from '#shared/table/core/table/wording.ts';
import { type HandoutId, ownPageOf, SHARED_PAGE } from '#shared/table/story/handouts/handout.ts';
import styles from './journal.module.css';
import { Contents, Row } from './page-list.tsx';
import { loadPagePanel } from './page-slot.tsx';
import { addPage, folderTree, importPages, openFromList } from './pages.ts';

export function Journal() {
  const seat = useSeat();
  const send = useSend();
  const { role, seat: me } = seat.viewer;
  const own = role === 'player' && me ? ownPageOf(me) : undefined;
  const pages = useAll('handout');
  const tree = useMemo(
    () => folderTree(pages.filter(({ id }) => id !== SHARED_PAGE && id !== own)),
    [pages, own],
  );
  const [query, setQuery] = useDraft('journal-search', '');
  // Preloads the page panel, so that the first page opens at once.
  useEffect(() => void loadWithRetry(loadPagePanel), []);

  async function start(page: 'shared' | 'own', id: HandoutId) {
    const exists = pages.some((one) => one.id === id);
    if (exists || (await send({ type: 'handout.start', page })).ok) openFromList(id, !exists);
  }

  const titleOf = (id: HandoutId) => pages.find((page) => page.id === id)?.title;
  return (
    <div className={styles.tab} data-drop="handout">
      <div className={styles.buttons}>
        {role === 'gm' && (
          <>
            <Button size="small" icon={<Plus />} onClick={() => void addPage(send)}>
              New page
            </Button>
            <FileButton
              multiple
              size="small"
              accept=".md,.markdown,.txt"
              tooltip="Markdown files. You can drop them here too."
              icon={<FileUp />}
              onPick={(...files) => void importPages(seat, files)}
            >
              Import
            </FileButton>
          </>
        )}
        {pages.length > 0 && <Export isGm={role === 'gm'} />}
      </div>
      <TextField
        type="search"
        label="Search the journal"
        hideLabel
        placeholder="Search the journal"
        value={query}
        onChange={setQuery}
      />
      {query.trim() ? (
        <Found query={query} />
      ) : (
        <>
          {role !== 'spectator' && (
            <ul className={styles.list}>
              <Row
                id={SHARED_PAGE}
                icon={<Users />}
                title={titleOf(SHARED_PAGE) ?? 'Shared page'}
                note="All players write here"
                onOpen={() => void start('shared', SHARED_PAGE)}
              />
              {own && (
                <Row
                  id={own}
                  icon={<NotebookPen />}
                  title={titleOf(own) ?? 'Your page'}
                  note="You and the GM"
                  onOpen={() => void start('own', own)}
                />
              )}
            </ul>
          )}
          {tree.count > 0 ? (
            <Contents folder={tree} />
          ) : (
            <p>
              {role === 'gm'
                ? 'Write your notes, or a letter or a clue. A page is private until you share it.'
                : 'What the GM shares with you is kept here.'}
            </p>
          )}
        </>
      )}
    </div>
  );
}

function Export({ isGm }: { isGm: boolean }) {
  const seat = useSeat();
  const whole = useDownload(seat, '/journal', 'Journal.zip');
  const cut = useDownload(seat, '/journal?secrets=omit', 'Journal without secrets.zip');
  const failed = [whole, cut].flatMap(({ progress }) =>
    progress?.state === 'failed' ? progress.reason : [],
  );
  const button = { size: 'small', icon: <Download />, busy: whole.busy || cut.busy } as const;
  return (
    <>
      {isGm ? (
        <Menu align="end" trigger={<Button {...button}>Export…</Button>}>
          <MenuItem onSelect={whole.start}>Every page, as Markdown files</MenuItem>
          <MenuItem onSelect={cut.start}>Only what players may read</MenuItem>
        </Menu>
      ) : (
        <Button {...button} onClick={whole.start}>
          Export as Markdown
        </Button>
      )}
      {failed.length > 0 && <p role="alert">{failed[0]}</p>}
    </>
  );
}

function Found({ query }: { query: string }) {
  const reply = usePageSearch(query);
  if (!reply) return null;
  if (!reply.ok) return <p role="alert">{reply.reason}</p>;
  const { found, count } = reply.answer;
  const more = count > found.length ? ` Here are the best ${found.length}.` : '';
  return (
    <>
      <p role="status">
        {count > 0 ? `Found in ${quantity(count, 'page')}.${more}` : 'No page has those words.'}
      </p>
      <ul className={styles.list}>
        {found.map(({ id, title, excerpt }) => (
          <Row key={id} {...{ id, title, excerpt }} />
        ))}
      </ul>
    </>
  );
}
