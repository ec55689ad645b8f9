import { useEffect, useEffectEvent, useId, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useSeat, useStatus } from '#app/connection/seat-context.ts';
import { useFieldErrors } from '#app/connection/use-field-errors.ts';
import { useAll } from '#app/connection/use-views.ts';
import { FieldRow } from '#app/panels/forms/command-form.tsx';
import { useDraft } from '#app/state/use-draft.ts';
import { Segmented } from '#app/ui/choice.tsx';
import { TextField } from '#app/ui/field.tsx';
import {
  type Handout,
  LONGEST_FOLDER,
  LONGEST_TITLE,
} from '#shared/table/story/handouts/handout.ts';
import { secretsIn } from '#shared/table/story/handouts/markup.ts';
import type { Format } from './formatting.ts';
import styles from './page.module.css';
import { PageBody } from './page-body.tsx';
import { NEW_TITLE } from './pages.ts';
import { Toolbar } from './toolbar.tsx';
import type { PageText } from './use-page-text.ts';

const MODES = [
  { value: 'write', label: 'Write' },
  { value: 'preview', label: 'Preview' },
  { value: 'player', label: 'As players see it' },
] as const;

interface EditorProps extends PageText {
  page: Handout;
  text: string;
}

/** Every keystroke is saved, and merged with what others type. */
export function Editor({ page, session, text, saved, problem }: EditorProps) {
  const isGm = useSeat().viewer.role === 'gm';
  const online = useStatus() === 'online';
  const [mode, setMode] = useState<(typeof MODES)[number]['value']>('write');
  const box = useTextBox(session, text);
  const isNew = isGm && page.title === NEW_TITLE;
  const pending = online ? 'Saving…' : 'Offline. Your words are kept, and sent once you are back.';

  function apply(format: Format) {
    flushSync(() => setMode('write'));
    const field = box.current;
    if (!field) return;
    const { from, to, text: inserted, select } = format(field);
    field.focus();
    field.setSelectionRange(from, to);
    // oxlint-disable-next-line typescript/no-deprecated -- no other call keeps the field's undo history.
    document.execCommand('insertText', false, inserted);
    field.setSelectionRange(from + select[0], from + select[1]);
  }

  return (
    <div className={styles.editor} data-takes-files={isGm || undefined}>
      {isGm && (
        <FieldRow>
          <Detail page={page} field="title" label="Title" longest={LONGEST_TITLE} focused={isNew} />
          <FolderDetail page={page} />
        </FieldRow>
      )}
      <Segmented
        label="View"
        hideLabel
        options={isGm ? MODES : MODES.slice(0, 2)}
        value={mode}
        onChange={setMode}
      />
      <Toolbar isGm={isGm} apply={apply} />
      <textarea
        ref={box}
        aria-label="Text"
        placeholder="Write here. Markdown works."
        hidden={mode !== 'write'}
        // biome-ignore lint/a11y/noAutofocus: it opens in order to be typed in.
        autoFocus={!isNew}
        onChange={({ target }) => session?.type(target.value, target.selectionEnd)}
      />
      {mode !== 'write' && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys must be able to scroll it.
        <div tabIndex={0} className={styles.reading}>
          <PageBody {...{ page, text, problem }} asPlayer={mode === 'player'} />
        </div>
      )}
      {isGm && secretsIn(text).some(({ closed }) => !closed) && (
        <p>A secret lacks its “:::secret” or “:::” line, so more is hidden from players.</p>
      )}
      {problem && online ? (
        <p role="alert">Not saved: {problem}</p>
      ) : (
        <p>{saved ? 'Saved.' : pending}</p>
      )}
    </div>
  );
}

/** Keeps a text box up to date with others' edits, with its caret among the same words. */
function useTextBox(session: PageText['session'], text: string) {
  const box = useRef<HTMLTextAreaElement>(null);
  const moves = useRef<((position: number) => number)[]>([]);
  useLayoutEffect(() => {
    if (session) session.onRemoteEdit = (move) => moves.current.push(move);
  }, [session]);
  useLayoutEffect(() => {
    const field = box.current;
    const pending = moves.current.splice(0);
    if (!field || field.value === text) return;
    const moved = (position: number) => pending.reduce((at, move) => move(at), position);
    const { selectionStart, selectionEnd, selectionDirection, scrollTop, value } = field;
    field.value = text;
    if (value)
      field.setSelectionRange(moved(selectionStart), moved(selectionEnd), selectionDirection);
    field.scrollTop = scrollTop;
  }, [text]);
  return box;
}

interface DetailProps {
  page: Handout;
  field: 'title' | 'folder';
  label: string;
  longest: number;
  focused?: boolean;
  placeholder?: string;
  list?: string;
}

/** A page's title or folder. It is saved on Enter and on leaving the field. */
function Detail({ page, field, focused, ...labelled }: DetailProps) {
  const [value, setValue, draft] = useDraft(`page:${page.id}:${field}`, page[field]);
  const { submit, refusal, show } = useFieldErrors();

  async function save() {
    if (!draft.dirty) return;
    if ((await submit({ type: 'handout.set', handout: page.id, [field]: value })).ok) draft.sent();
  }

  const flush = useEffectEvent(() => void save());
  useEffect(() => () => flush(), []);
  return (
    <TextField
      {...labelled}
      value={value}
      error={refusal?.reason}
      autoFocus={focused}
      onFocus={({ target }) => focused && target.select()}
      onChange={(typed) => {
        setValue(typed);
        show();
      }}
      onKeyDown={({ key }) => key === 'Enter' && void save()}
      onBlur={() => void save()}
    />
  );
}

/** It suggests the folders that there are. */
function FolderDetail({ page }: { page: Handout }) {
  const list = useId();
  const folders = new Set(useAll('handout').map(({ folder }) => folder));
  return (
    <>
      <Detail
        page={page}
        field="folder"
        label="Folder"
        placeholder="Such as Places/City"
        longest={LONGEST_FOLDER}
        list={list}
      />
      <datalist id={list}>
        {[...folders].map((folder) => folder && <option key={folder} value={folder} />)}
      </datalist>
    </>
  );
}
