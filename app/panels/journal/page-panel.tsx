import download from 'js-file-download';
import {
  Check,
  Download,
  ImageOff,
  List,
  MapPin,
  MapPinOff,
  Pencil,
  Trash2,
  X,
} from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { adoptView, camera, clearArea, currentView, toMap } from '#app/board/camera/camera.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { Confirmation } from '#app/panels/forms/confirmation.tsx';
import { closePage, openPage, openTab } from '#app/state/ui-state.ts';
import { goToScene, useIsStory, useScene } from '#app/state/use-scene.ts';
import { useIsViewingAs } from '#app/state/view-as.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { MenuItem, MenuSeparator, MoreMenu } from '#app/ui/menu.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { clamp } from '#shared/geometry/box.ts';
import type { Point } from '#shared/grid/grid.ts';
import { type Handout, mayEdit } from '#shared/table/story/handouts/handout.ts';
import { markdownPaths } from '#shared/table/story/handouts/markdown-files.ts';
import { secretsIn, withoutSecrets } from '#shared/table/story/handouts/markup.ts';
import { HandoutPin } from '#shared/table/story/handouts/pin.ts';
import { Editor } from './editor.tsx';
import styles from './page.module.css';
import { PageBody } from './page-body.tsx';
import { Readers, Sharing } from './sharing.tsx';
import { usePageText } from './use-page-text.ts';

/** In pixels. */
const PIN_INSET = 90;

/** The open page: in the side column, or a sheet on a narrow screen. */
export function PagePanel({ page, editing: wanted }: { page: Handout; editing: boolean }) {
  const { viewer } = useSeat();
  const onlyLooking = useIsViewingAs();
  const editable = mayEdit(page, viewer) && !onlyLooking;
  const editing = wanted && editable;
  const pageText = usePageText(page.id, !onlyLooking);
  const { text, saved, problem } = pageText;
  const panel = useRef<HTMLElement>(null);
  // The link or the row that opened the page is gone, and the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus();
  }, []);

  return (
    <Panel
      ref={panel}
      tabIndex={-1}
      aria-label={`Page: ${page.title}`}
      className={styles.page}
      data-drawer="page"
      data-editing={editing}
      onKeyDown={({ key, defaultPrevented }) =>
        key === 'Escape' && !defaultPrevented && closePage()
      }
    >
      <header>
        <hgroup>
          <h2>{page.title}</h2>
          <p className={styles.muted}>
            {page.folder && `${page.folder.replaceAll('/', ' › ')} · `}
            <Readers page={page} />
          </p>
        </hgroup>
        <PageMenu page={page} text={text} />
        <IconButton
          size="small"
          label="All pages"
          icon={<List />}
          onClick={() => openTab('journal')}
        />
        <IconButton size="small" label="Close the page" icon={<X />} onClick={closePage} />
      </header>
      <div className={styles.controls}>
        {editable && (
          <Button
            size="small"
            variant={editing ? 'primary' : 'plain'}
            icon={editing ? <Check /> : <Pencil />}
            onClick={() => openPage(page.id, !editing)}
          >
            {editing ? 'Done' : 'Edit'}
          </Button>
        )}
        {viewer.role === 'gm' && <Sharing page={page} />}
      </div>
      {editing && text !== undefined ? (
        <Editor page={page} {...pageText} text={text} />
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys must be able to scroll it.
        <div tabIndex={0} className={styles.reading}>
          {!saved && problem && <p role="alert">Not saved: {problem}</p>}
          <PageBody {...{ page, text, problem }} />
          {text === '' && !page.image && (
            <p className={styles.muted}>Nothing is written here yet.</p>
          )}
        </div>
      )}
    </Panel>
  );
}

function PageMenu({ page, text }: { page: Handout; text: string | undefined }) {
  const { viewer, views } = useSeat();
  const send = useSend();
  const scene = useScene();
  const isStory = useIsStory();
  const { id: handout, title } = page;
  const pin = useViews((seen) => seen.get(HandoutPin, handout));
  const [deleting, setDeleting] = useState(false);
  const isGm = viewer.role === 'gm';
  const save = (words: string) =>
    download(words, markdownPaths()({ title, folder: '' }), 'text/markdown');

  const showPin = ({ scene: pinned, at }: HandoutPin) =>
    goToScene(views, pinned, () => adoptView({ ...currentView(), at }));

  return (
    <>
      <MoreMenu align="end" label="More for this page" tooltip>
        {pin && (
          <MenuItem icon={<MapPin />} onSelect={() => showPin(pin)}>
            Go to its pin
          </MenuItem>
        )}
        {isGm && !isStory && pin?.scene !== scene.id && (
          <MenuItem
            icon={<MapPin />}
            onSelect={() =>
              void send({ type: 'handout.pin', handout, scene: scene.id, at: cornerInView() })
            }
          >
            {pin ? 'Move its pin to this map' : 'Pin it to this map'}
          </MenuItem>
        )}
        {isGm && pin && (
          <MenuItem
            icon={<MapPinOff />}
            onSelect={() => void send({ type: 'handout.unpin', handout })}
          >
            Remove its pin
          </MenuItem>
        )}
        {isGm && page.image && (
          <MenuItem
            icon={<ImageOff />}
            onSelect={() => void send({ type: 'handout.set', handout, image: null })}
          >
            Remove the top picture
          </MenuItem>
        )}
        <MenuItem
          icon={<Download />}
          reason={text === undefined ? 'The page has not loaded yet.' : null}
          onSelect={() => save(text ?? '')}
        >
          Save as Markdown
        </MenuItem>
        {isGm && text && secretsIn(text).length > 0 && (
          <MenuItem icon={<Download />} onSelect={() => save(withoutSecrets(text))}>
            Save without its secrets
          </MenuItem>
        )}
        {isGm && (
          <>
            <MenuSeparator />
            <MenuItem danger icon={<Trash2 />} onSelect={() => setDeleting(true)}>
              Delete…
            </MenuItem>
          </>
        )}
      </MoreMenu>
      <Dialog title={`Delete “${title}”?`} open={deleting} onOpenChange={setDeleting}>
        <Confirmation
          danger
          label="Delete for good"
          command={{ type: 'handout.delete', handout }}
          onClose={() => setDeleting(false)}
        >
          <p>Undo does not bring it back.</p>
        </Confirmation>
      </Dialog>
    </>
  );
}

/** A point of the map that is in view, in a corner, where tokens seldom stand. */
function cornerInView(): Point {
  const { left, top } = clearArea();
  const { right, bottom } = camera().extent;
  const { x, y } = toMap({ x: left + PIN_INSET, y: top + PIN_INSET });
  return { x: clamp(x, 0.5, right - 0.5), y: clamp(y, 0.5, bottom - 0.5) };
}
