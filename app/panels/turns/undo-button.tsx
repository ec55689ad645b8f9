import { Undo2 } from 'lucide-react';
import { useEffect } from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { IconButton } from '#app/ui/button.tsx';

function isUndo({ key, ctrlKey, metaKey, shiftKey, repeat, target }: KeyboardEvent): boolean {
  const typing = target instanceof Element && target.matches(':read-write');
  return key.toLowerCase() === 'z' && (ctrlKey || metaKey) && !shiftKey && !repeat && !typing;
}

export function UndoButton() {
  const send = useSend();

  useEffect(() => {
    function undo(event: KeyboardEvent) {
      if (!isUndo(event)) return;
      event.preventDefault();
      void send({ type: 'history.undo' });
    }
    window.addEventListener('keydown', undo);
    return () => window.removeEventListener('keydown', undo);
  }, [send]);

  return (
    <IconButton
      label="Undo"
      tooltip="Undo (Ctrl+Z)"
      icon={<Undo2 />}
      onClick={() => void send({ type: 'history.undo' })}
    />
  );
}
