import { useState } from 'react';
import { useFieldErrors } from '#app/connection/use-field-errors.ts';
import { useViews } from '#app/connection/use-views.ts';
import { FormFrame } from '#app/panels/forms/form-frame.tsx';
import { Button } from '#app/ui/button.tsx';
import { NumberField } from '#app/ui/field.tsx';
import type { CommandMessage } from '#shared/client/index.ts';
import { rulingsOf } from '#shared/systems/power-d6/house-rules.ts';
import { Suggestions } from './suggestions.tsx';
import { useRangerPicks } from './use-ranger-picks.tsx';

export function AwardForm({ onDone }: { onDone: () => void }) {
  const { xpForSoldiers, xpForMonster, xpForGiant } = useViews(rulingsOf);
  const { submit, errorAt, errorOutside, busy } = useFieldErrors();
  const { actors, picks, reason } = useRangerPicks();
  const [amount, setAmount] = useState(xpForSoldiers);

  async function give(command: CommandMessage) {
    if ((await submit(command)).ok) onDone();
  }

  return (
    <FormFrame
      onSubmit={() => void give({ type: 'party.award-xp', actors, amount })}
      error={errorOutside('amount')}
      buttons={
        <>
          <Button reason={reason} onClick={() => void give({ type: 'party.milestone', actors })}>
            Give a milestone level
          </Button>
          <Button type="submit" variant="primary" busy={busy} reason={reason}>
            Award
          </Button>
        </>
      }
    >
      {picks}
      <NumberField
        label="XP each"
        min={1}
        value={amount}
        onChange={setAmount}
        error={errorAt('amount')}
      />
      <Suggestions
        amounts={{ Soldiers: xpForSoldiers, Monster: xpForMonster, Giant: xpForGiant }}
        onPick={setAmount}
      />
    </FormFrame>
  );
}
