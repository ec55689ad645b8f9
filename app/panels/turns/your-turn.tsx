import { useEffect } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useRules } from '#app/systems/system-ui.ts';
import { fightOf, isActing } from '#shared/table/fight/fight.ts';
import { ownActor } from '#shared/table/seats/seat.ts';
import styles from './your-turn.module.css';

/** Calls a player to their turn, on the screen and in the browser's tab. */
export function YourTurn() {
  const rules = useRules();
  const { viewer } = useSeat();
  const turn = useViews((views) => {
    const actor = ownActor(views, viewer);
    if (!actor || !isActing(views, actor)) return undefined;
    return { fight: fightOf(views), colour: rules.figure(views, actor).colour };
  });

  useEffect(() => {
    if (!turn) return;
    const { title } = document;
    document.title = `Your turn! · ${title}`;
    return () => {
      document.title = title;
    };
  }, [turn]);

  if (!turn) return null;
  return (
    <p
      key={`${turn.fight?.round} ${turn.fight?.turn}`}
      role="alert"
      className={styles.banner}
      style={{ '--colour': turn.colour }}
    >
      Your turn!
    </p>
  );
}
