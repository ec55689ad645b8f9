import { ArrowDown, ArrowUp } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useRules } from '#app/state/system-ui.ts';
import { IconButton } from '#app/ui/button.tsx';
import { useDeferredRows } from '#app/ui/use-deferred-rows.ts';
import { combatantsInOrder, fightOf } from '#shared/table/combat/fight/fight.ts';
import { wordsOf } from '#shared/table/combat/fight/turn-order.ts';
import styles from './turn-list.module.css';

/** The order of turns, which the GM can change. For a game that has `turn.reorder`. */
export function TurnList() {
  const isGm = useSeat().viewer.role === 'gm';
  const { start } = wordsOf(useRules());
  const send = useSend();
  const order = useDeferredRows(useViews(combatantsInOrder));
  const acting = useViews((views) => fightOf(views)?.acting);
  return (
    <>
      <h3>Turn list</h3>
      {order.length === 0 && <p>It appears when the GM presses {start}.</p>}
      {order.map(({ id: actor, name }, n) => (
        <div key={actor} className={styles.row} aria-current={actor === acting}>
          <span>
            {n + 1}. {name}
          </span>
          {isGm && (
            <>
              <IconButton
                size="small"
                label={`Move ${name} up`}
                icon={<ArrowUp />}
                reason={n === 0 ? `${name} is first already.` : null}
                onClick={() => void send({ type: 'turn.reorder', actor, place: n - 1 })}
              />
              <IconButton
                size="small"
                label={`Move ${name} down`}
                icon={<ArrowDown />}
                reason={n === order.length - 1 ? `${name} is last already.` : null}
                onClick={() => void send({ type: 'turn.reorder', actor, place: n + 1 })}
              />
            </>
          )}
        </div>
      ))}
    </>
  );
}
