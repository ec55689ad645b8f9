import { ChevronDown, Redo2, Undo2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useNewEntries } from '#app/connection/new-entries.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useQuietSend, useSend } from '#app/connection/use-send.ts';
import { useShortcut } from '#app/keyboard/use-shortcut.ts';
import { useCommand } from '#app/state/search.ts';
import { IconButton } from '#app/ui/button.tsx';
import { Menu, MenuItem } from '#app/ui/menu.tsx';
import { toast } from '#app/ui/toast.tsx';
import type { LastStep } from '#shared/table/history/undo.ts';
import styles from './timeline.module.css';

/** Undo takes back the presser's own last step. A GM also has Redo, and a menu for others' steps. */
export function UndoControls() {
  const seat = useSeat();
  const send = useSend();
  const sendQuietly = useQuietSend();
  const isGm = seat.viewer.role === 'gm';

  async function undo() {
    const result = await sendQuietly({ type: 'history.undo-own' });
    if (result.ok) return;
    const reply = isGm ? await seat.ask('last-step', {}) : undefined;
    const last = reply?.ok ? reply.answer : null;
    if (!last) return toast(result.reason, { tone: 'warning' });
    const run = () => void send({ type: 'history.undo', step: last.id });
    const text = `${result.reason} Latest: ${last.text}`;
    toast(text, { tone: 'warning', action: { label: `Undo ${last.whose} step`, run } });
  }
  const redo = () => void send({ type: 'history.redo' });

  useShortcut('undo', () => void undo());
  useShortcut('redo', redo);
  useCommand('Undo', () => void undo());
  useCommand('Redo', redo, isGm);
  useNewEntries((entries) => {
    for (const { type, text } of entries)
      if (type === 'step.undone' || type === 'step.redone') toast(text, { tone: 'info' });
  });

  return (
    <div className={styles.undo}>
      <IconButton
        label="Undo"
        tooltip="Undo your last step (Ctrl+Z)"
        icon={<Undo2 />}
        onClick={() => void undo()}
      />
      {isGm && (
        <>
          <IconButton label="Redo" tooltip="Redo (Ctrl+Shift+Z)" icon={<Redo2 />} onClick={redo} />
          <Menu
            align="end"
            trigger={<IconButton label="Anyone’s last step" icon={<ChevronDown />} />}
          >
            <LastStepItem />
          </Menu>
        </>
      )}
    </div>
  );
}

/** Names the step that was last when the menu opened. It never changes under the pointer. */
function LastStepItem() {
  const seat = useSeat();
  const send = useSend();
  const [last, setLast] = useState<LastStep | string>('Looking…');
  useEffect(() => {
    void seat
      .ask('last-step', {})
      .then((reply) =>
        setLast(reply.ok ? (reply.answer ?? 'Nothing is left to undo.') : reply.reason),
      );
  }, [seat]);

  const step = typeof last === 'string' ? undefined : last;
  return (
    <MenuItem
      icon={<Undo2 />}
      reason={typeof last === 'string' ? last : null}
      onSelect={() => step && void send({ type: 'history.undo', step: step.id })}
    >
      Undo {step?.whose ?? 'the last'} step
      {step && <small>{step.text}</small>}
    </MenuItem>
  );
}
