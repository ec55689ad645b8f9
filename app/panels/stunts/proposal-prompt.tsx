import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useRules } from '#app/state/system-ui.ts';
import { Button } from '#app/ui/button.tsx';
import type { Views } from '#shared/engine/kind.ts';
import { durationOf } from '#shared/table/combat/conditions/condition.ts';
import { spendableStatOf } from '#shared/table/combat/editing/editable-stat.ts';
import type { Proposal } from '#shared/table/combat/stunts/proposal.ts';
import { Actor, nameOf } from '#shared/table/core/actors/actor.ts';
import type { Rulebook } from '#shared/table/core/table/system.ts';
import { faceOf } from '../actors/face.ts';
import { FormDialog } from '../forms/form-dialog.tsx';
import { Question } from '../prompts/question.tsx';
import { AlterForm } from './stunt-form.tsx';

const TOTALS = { none: 'roll', damage: 'damage', heal: 'healing' };

/** "On Rivet 2", "2d6 damage", "Costs 5 energy" */
function termsOf(rules: Rulebook, views: Views, proposal: Proposal): string[] {
  const { actor, target, dice, effect, condition, cost } = proposal;
  const unit = spendableStatOf(rules, views, actor)?.label.toLowerCase();
  return [
    target && views.get(Actor, target) && `On ${nameOf(views, target)}`,
    dice ? `${dice} ${TOTALS[effect]}` : 'No roll',
    condition && `${condition.name} ${durationOf(condition)}`,
    unit && cost > 0 && `Costs ${cost} ${unit}`,
  ].flatMap((term) => term || []);
}

/** `more` is how many others wait behind it. */
export function ProposalPrompt({ proposal, more }: { proposal: Proposal; more: number }) {
  const rules = useRules();
  const send = useSend();
  const isGm = useSeat().viewer.role === 'gm';
  const { id, actor, target, words, dice, effect, condition, cost } = proposal;
  const face = useViews((views) => views.get(Actor, actor) && faceOf(rules, views, actor));
  const terms = useViews((views) => termsOf(rules, views, proposal));
  if (!face) return null;
  const stunt = { actor, target: target ?? undefined, words, dice, effect, condition, cost };
  return (
    <Question
      label="Proposed stunt"
      art={face.art}
      title={isGm ? `${face.name} proposes a stunt` : 'Your stunt is waiting for the GM'}
      detail={[`“${words}”`, ...terms, ...(more > 0 ? [`${more} more waiting`] : [])].join(' · ')}
    >
      {isGm ? (
        <>
          <Button
            variant="quiet"
            onClick={() => void send({ type: 'stunt.decline', proposal: id })}
          >
            Decline
          </Button>
          <FormDialog title={`Stunt: ${face.name}`} trigger={<Button>Alter…</Button>}>
            {(close) => <AlterForm proposal={proposal} onDone={close} />}
          </FormDialog>
          <Button
            variant="primary"
            onClick={() => void send({ type: 'stunt.resolve', proposal: id, ...stunt })}
          >
            Accept
          </Button>
        </>
      ) : (
        <Button onClick={() => void send({ type: 'stunt.withdraw', proposal: id })}>
          Withdraw
        </Button>
      )}
    </Question>
  );
}
