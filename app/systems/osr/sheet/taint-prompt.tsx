import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { Button } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { isOvercome } from '#shared/systems/osr/rangers/flaws.ts';
import { Ranger } from '#shared/systems/osr/rangers/ranger.ts';
import { actorsOnSide } from '#shared/table/actors/actor.ts';
import styles from './sheet.module.css';

/** Asks the GM what becomes of a ranger at Evil Taint's tenth failure. */
export function TaintPrompt() {
  const { viewer } = useSeat();
  const send = useSend();
  const victim = useViews((views) =>
    views.find(actorsOnSide, 'party').find(({ id }) => {
      const ranger = views.get(Ranger, id);
      return ranger && isOvercome(ranger);
    }),
  );
  if (!victim || viewer.role !== 'gm') return null;
  const judge = (turned: boolean) => () =>
    void send({ type: 'flaw.judge', actor: victim.id, turned });
  return (
    <Panel aria-label="Evil Taint" aria-live="polite" className={styles.verdict}>
      <b>Evil takes hold of {victim.name}.</b>
      <Button size="small" variant="primary" onClick={judge(true)}>
        Turn them
      </Button>
      <Button size="small" onClick={judge(false)}>
        Spare them
      </Button>
    </Panel>
  );
}
