import { Eye } from 'lucide-react';
import styles from '#app/table/notices.module.css';
import { Button } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { dropGuise, useGuise } from './guise.ts';

export function GuiseNotice() {
  const name = useGuise(({ guise }) => guise?.name);
  if (!name) return null;
  return (
    <Panel aria-label="Viewing as" className={styles.hint}>
      <Eye />
      <p>
        Viewing as <b>{name}</b>, without their whispers and notes.
      </p>
      <Button variant="primary" onClick={dropGuise}>
        Back to GM
      </Button>
    </Panel>
  );
}
