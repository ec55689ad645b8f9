import { useState } from 'react';
import { useFieldErrors } from '#app/connection/use-field-errors.ts';
import { useViews } from '#app/connection/use-views.ts';
import { FormFrame } from '#app/panels/forms/form-frame.tsx';
import { Button } from '#app/ui/button.tsx';
import { NumberField } from '#app/ui/field.tsx';
import { campaignOf } from '#shared/systems/power-d6/rangers/campaign.ts';
import { TOP_LEVEL } from '#shared/systems/power-d6/rangers/levels.ts';

export function StartingLevelForm({ onDone }: { onDone: () => void }) {
  const [level, setLevel] = useState(useViews(campaignOf).startingLevel);
  const { submit, errorAt, errorOutside, busy } = useFieldErrors();

  async function start() {
    if ((await submit({ type: 'party.start-at', level })).ok) onDone();
  }

  return (
    <FormFrame
      onSubmit={() => void start()}
      error={errorOutside('level')}
      buttons={
        <Button type="submit" variant="primary" busy={busy}>
          Set the level
        </Button>
      }
    >
      <NumberField
        label="Level"
        hint="Rangers below it rise to it now, and new ones join at it. Zords come at level 3."
        min={1}
        max={TOP_LEVEL}
        value={level}
        onChange={setLevel}
        error={errorAt('level')}
      />
    </FormFrame>
  );
}
