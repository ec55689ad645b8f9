import { TriangleAlert } from 'lucide-react';
import { memo } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useRules } from '#app/state/system-ui.ts';
import { Button } from '#app/ui/button.tsx';
import { Popover } from '#app/ui/popover.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { useDeferredRows } from '#app/ui/use-deferred-rows.ts';
import { sure, type Views } from '#shared/engine/kind.ts';
import type { Viewer } from '#shared/engine/viewer.ts';
import { actingCombatant, Combatant, fightOf, turnKey } from '#shared/table/combat/fight/fight.ts';
import { isFixedOrder, mayPass } from '#shared/table/combat/fight/turn-order.ts';
import { hasFeature, type Rulebook } from '#shared/table/core/table/system.ts';
import { figureOf } from '../actors/face.ts';
import { BotMenu } from '../bots/bot-menu.tsx';
import styles from './pass-row.module.css';

function choiceOf(rules: Rulebook, views: Views, viewer: Viewer) {
  const fight = fightOf(views);
  if (!fight || !mayPass(views, viewer)) return undefined;
  const passes = rules.turns.passes(views).map((pass) => {
    const combatant = sure(views.get(Combatant, pass.to));
    return { ...pass, ...figureOf(rules, views, combatant), name: combatant.name };
  });
  const [first] = passes;
  if (!first) return undefined;
  const fixed = isFixedOrder(rules, views);
  const acting = actingCombatant(views);
  const question = {
    ordinary: acting ? 'End it: who goes next?' : 'Who goes next?',
    bonus: 'End it: who takes the last-turn bonus?',
    opening: `End it: who opens round ${fight.round + 1}?`,
  }[first.turn];
  const prompt = fixed ? `Next: ${first.name}` : question;
  const whose = acting ? `${acting.name}’s turn` : 'Nobody’s turn';
  const turn = turnKey(views);
  /** A fixed order has one button, with these words. */
  const verb = fixed ? (acting ? 'End turn' : 'Begin turn') : null;
  return { title: viewer.role === 'gm' ? whose : 'Your turn', prompt, turn, passes, verb };
}

type Choice = NonNullable<ReturnType<typeof choiceOf>>;

/**
 * Ends the turn by choosing who goes next. Memoised, because it can be long and ignores the
 * selection.
 */
export const PassRow = memo(function PassRow() {
  const rules = useRules();
  const { viewer } = useSeat();
  const choice = useViews((views) => choiceOf(rules, views, viewer));
  const passes = useDeferredRows(choice?.passes ?? []);
  if (!choice) return null;
  return (
    <div className={styles.row} data-pass-row>
      <hgroup>
        <h2>{choice.title}</h2>
        <p>{choice.prompt}</p>
      </hgroup>
      {/* A fresh key for each turn closes a warning that was left open in the last one. */}
      <ul key={choice.turn} aria-label="Pass the turn" data-shortcut="pass" className="sideways">
        {passes.map((pass) => (
          <li key={pass.to}>
            <PassButton {...pass} ending={choice.turn} verb={choice.verb} />
          </li>
        ))}
      </ul>
      {viewer.role === 'gm' && hasFeature(rules, 'bots') && <BotMenu />}
    </div>
  );
});

type PassButtonProps = Choice['passes'][number] & { ending: string; verb: Choice['verb'] };

function PassButton({ to, name, art, colour, warning, ending, verb }: PassButtonProps) {
  const send = useSend();
  const pass = () => void send({ type: 'turn.pass', to, ending });
  if (verb) {
    return (
      <Button size="small" variant="primary" onClick={pass}>
        {verb}
      </Button>
    );
  }
  const button = (
    <Button
      size="small"
      className={styles.pass}
      aria-label={`Pass to ${name}`}
      icon={<Portrait art={art} colour={colour} size={22} />}
      onClick={warning ? undefined : pass}
    >
      <span className={styles.name}>{name}</span>
      {warning && <TriangleAlert className={styles.sign} />}
    </Button>
  );
  if (!warning) return button;
  return (
    <Popover label="Before you pass" side="top" trigger={button} className={styles.warning}>
      <p>{warning}</p>
      <Button variant="primary" onClick={pass}>
        Pass anyway
      </Button>
    </Popover>
  );
}
