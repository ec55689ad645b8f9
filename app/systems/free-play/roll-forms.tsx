import { Plus } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { AskForm } from '#app/panels/requests/ask-form.tsx';
import { useDraft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import { type Controlled, Switch, TextField } from '#app/ui/field.tsx';
import { valueName } from '#shared/dice/formula/formula.ts';
import { Sheet, withValue } from '#shared/systems/free-play/sheet.ts';
import { type ActorId, partySheets } from '#shared/table/core/actors/actor.ts';
import styles from './free-play.module.css';

interface FormulaProps extends Controlled<string> {
  /** Each adds `@name` to the formula. */
  offers: readonly { name: string; value?: number }[];
}

function FormulaFields({ label, offers, value: formula, onChange }: FormulaProps) {
  return (
    <>
      <TextField
        label={label}
        hint="Such as 2d6 + @strength, 4d6kh3 or 5d10>=8."
        autoCapitalize="none"
        value={formula}
        onChange={onChange}
      />
      <div className={styles.ways}>
        {offers.map(({ name, value }) => (
          <Button
            key={name}
            size="small"
            icon={<Plus />}
            onClick={() => onChange(withValue(formula, name))}
          >
            {name} {value}
          </Button>
        ))}
      </div>
    </>
  );
}

/** Any formula, with the character's numbers to hand. The last one rolled is offered again. */
export function RollForm({ actor, onDone }: { actor: ActorId; onDone: () => void }) {
  const sheet = useViews((views) => views.get(Sheet, actor));
  const isGm = useSeat().viewer.role === 'gm';
  const [roll, setRoll] = useDraft(`roll:${actor}`, { formula: '1d20', secret: false });
  const submission = useSubmission(onDone);
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'sheet.roll', actor, ...roll }}
      verb="Roll"
    >
      <FormulaFields
        label="Formula"
        offers={sheet ? [...sheet.values, ...sheet.bars] : []}
        value={roll.formula}
        onChange={(formula) => setRoll({ ...roll, formula })}
      />
      <Switch
        label={isGm ? 'Only the GM sees it' : 'Only you and the GM see it'}
        value={roll.secret}
        onChange={(secret) => setRoll({ ...roll, secret })}
      />
    </CommandForm>
  );
}

export function AskRollForm({ onDone }: { onDone: () => void }) {
  const [formula, setFormula, draft] = useDraft('ask-roll', '1d20');
  const party = useViews((views) => partySheets(views, Sheet));
  const offers = new Map(
    party.flatMap(({ values }) => values).map(({ name }) => [valueName(name), { name }]),
  );
  return (
    <AskForm
      team={(views) => partySheets(views, Sheet)}
      secretHint="Only you and each roller see the result."
      command={(terms) => ({ type: 'check.ask', ...terms, formula })}
      onDone={() => {
        draft.sent();
        onDone();
      }}
    >
      <FormulaFields
        label="Formula"
        offers={[...offers.values()]}
        value={formula}
        onChange={setFormula}
      />
    </AskForm>
  );
}
