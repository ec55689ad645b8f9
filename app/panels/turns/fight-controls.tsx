import { Flag, Swords, Undo2 } from 'lucide-react';
import { useEffect } from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { fightOf } from '#shared/table/fight/fight.ts';
import styles from './fight-controls.module.css';

function isUndo({ key, ctrlKey, metaKey, shiftKey, repeat, target }: KeyboardEvent): boolean {
  const typing = target instanceof Element && target.matches(':read-write');
  return key.toLowerCase() === 'z' && (ctrlKey || metaKey) && !shiftKey && !repeat && !typing;
}

export function FightControls() {
  const send = useSend();
  const fighting = useViews((views) => fightOf(views) !== undefined);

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
    <>
      <IconButton
        label="Undo"
        tooltip="Undo (Ctrl+Z)"
        icon={<Undo2 />}
        onClick={() => void send({ type: 'history.undo' })}
      />
      <Button
        className={styles.toggle}
        variant={fighting ? 'plain' : 'primary'}
        icon={fighting ? <Flag /> : <Swords />}
        onClick={() => void send({ type: fighting ? 'fight.end' : 'fight.start' })}
      >
        {fighting ? 'End fight' : 'Start fight'}
      </Button>
    </>
  );
}
