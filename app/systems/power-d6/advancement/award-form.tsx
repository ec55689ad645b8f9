import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { useTeamPicks } from '#app/panels/actors/use-team-picks.tsx';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { Button } from '#app/ui/button.tsx';
import { NumberField } from '#app/ui/field.tsx';
import { xpOwed } from '#shared/systems/power-d6/enemies/xp-rewards.ts';
import { rulingsOf } from '#shared/systems/power-d6/house-rules.ts';
import { Ranger } from '#shared/systems/power-d6/rangers/ranger.ts';
import { partySheets } from '#shared/table/core/actors/actor.ts';
import { Suggestions } from '../suggestions.tsx';

export function AwardForm({ onDone }: { onDone: () => void }) {
  const { xpForSoldiers, xpForMonster, xpForGiant } = useViews(rulingsOf);
  const submission = useSubmission(onDone);
  const { actors, picks } = useTeamPicks((views) => partySheets(views, Ranger));
  const [amount, setAmount] = useState(useViews(xpOwed) || xpForSoldiers);
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'party.award-xp', actors, amount }}
      verb="Award"
      others={
        <Button onClick={() => submission.send({ type: 'party.milestone', actors })}>
          Give a milestone level
        </Button>
      }
    >
      {picks}
      <NumberField
        label="XP each"
        min={1}
        value={amount}
        onChange={setAmount}
        error={submission.errorAt('amount')}
      />
      <Suggestions
        amounts={{ Soldiers: xpForSoldiers, Monster: xpForMonster, Giant: xpForGiant }}
        onPick={setAmount}
      />
    </CommandForm>
  );
}
