import { Undo2 } from 'lucide-react';
import { useEffect } from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { IconButton } from '#app/ui/button.tsx';

function shortcutOf({ key, ctrlKey, metaKey, shiftKey, repeat, target }: KeyboardEvent) {
  const typing = target instanceof Element && target.matches(':read-write');
  if (!(ctrlKey || metaKey) || repeat || typing) return undefined;
  if (key.toLowerCase() === 'z') return shiftKey ? 'history.redo' : 'history.undo';
  return key.toLowerCase() === 'y' && ctrlKey ? 'history.redo' : undefined;
}

export function UndoButton() {
  const send = useSend();

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const type = shortcutOf(event);
      if (!type) return;
      event.preventDefault();
      void send({ type });
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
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
