import { Flag, Swords } from 'lucide-react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { Button } from '#app/ui/button.tsx';
import { fightOf } from '#shared/table/fight/fight.ts';
import styles from './fight-controls.module.css';

export function FightControls() {
  const send = useSend();
  const fighting = useViews((views) => fightOf(views) !== undefined);

  return (
    <Button
      className={styles.toggle}
      variant={fighting ? 'plain' : 'primary'}
      icon={fighting ? <Flag /> : <Swords />}
      onClick={() => void send({ type: fighting ? 'fight.end' : 'fight.start' })}
    >
      {fighting ? 'End fight' : 'Start fight'}
    </Button>
  );
}
