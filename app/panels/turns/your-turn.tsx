import { useEffect } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useRules } from '#app/state/system-ui.ts';
import { currentActor } from '#shared/table/combat/sides/side.ts';
import { ownTurn } from './own-turn.ts';
import styles from './your-turn.module.css';

/** Signals the viewer's turn in the tab's title, and to players also with a banner. */
export function YourTurn() {
  const rules = useRules();
  const { viewer } = useSeat();
  const turn = useViews((views) => ownTurn(views, viewer));
  const colour = useViews((views) => {
    const actor = currentActor(views, viewer, []);
    return actor && rules.figure(views, actor).colour;
  });

  useEffect(() => {
    if (!turn) return;
    const { title } = document;
    document.title = `Your turn! · ${title}`;
    return () => {
      document.title = title;
    };
  }, [turn]);

  if (!turn || viewer.role === 'gm') return null;
  return (
    <p key={turn} role="alert" className={styles.banner} style={{ '--colour': colour }}>
      Your turn!
    </p>
  );
}
