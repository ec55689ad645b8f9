import { X } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useAll } from '#app/connection/use-views.ts';
import { IconButton } from '#app/ui/button.tsx';
import { onDemand } from '#app/ui/deferred.tsx';
import { Panel } from '#app/ui/panel.tsx';
import styles from './handout-popup.module.css';

const HandoutBody = onDemand(async () => (await import('./handout-body.tsx')).HandoutBody);

/** What the GM has shown since this page opened, one at a time. It takes no focus from play. */
export function HandoutPopup() {
  const { role } = useSeat().viewer;
  const handouts = useAll('handout');
  const [read, setRead] = useState(() => handouts.map(({ shown }) => shown?.id));
  const handout = handouts.findLast(({ shown }) => !read.includes(shown?.id));
  if (!handout || role === 'gm') return null;
  return (
    <Panel aria-label={`Handout: ${handout.title}`} className={styles.popup}>
      <header>
        <hgroup role="alert">
          <p>{handout.shown?.seat ? 'A handout for you alone' : 'A handout from the GM'}</p>
          <h2>{handout.title}</h2>
        </hgroup>
        <IconButton
          label="Put away"
          icon={<X />}
          onClick={() => setRead([...read, handout.shown?.id])}
        />
      </header>

      <HandoutBody {...handout} />
    </Panel>
  );
}
