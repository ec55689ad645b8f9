import { useState } from 'react';
import { useFieldErrors } from '#app/connection/use-field-errors.ts';
import { useViews } from '#app/connection/use-views.ts';
import { named, Picks } from '#app/panels/builder/picks.tsx';
import { FormFrame } from '#app/panels/forms/form-frame.tsx';
import { Button } from '#app/ui/button.tsx';
import { ChoiceCards } from '#app/ui/choice.tsx';
import { TextField } from '#app/ui/field.tsx';
import { rulingsOf } from '#shared/systems/power-d6/house-rules.ts';
import type { Ranger } from '#shared/systems/power-d6/rangers/ranger.ts';
import { choicesFor, effectOf } from '#shared/systems/power-d6/rangers/upgrades.ts';

export function UpgradeForm({ ranger, onDone }: { ranger: Ranger; onDone: () => void }) {
  const offers = useViews((views) =>
    rulingsOf(views)
      .upgrades.map((upgrade) => ({ ...upgrade, choices: choicesFor(views, ranger, upgrade) }))
      .filter(({ choices }) => choices?.length !== 0),
  );
  const [upgrade, setUpgrade] = useState(offers[0]?.name ?? '');
  const [picked, setPicked] = useState<readonly string[]>([]);
  const [words, setWords] = useState('');
  const { submit, errorAt, errorOutside, busy } = useFieldErrors();
  const offer = offers.find(({ name }) => name === upgrade);
  const custom = offer?.effect === 'story';

  async function take() {
    const choice = custom ? words : picked.find((pick) => offer?.choices?.includes(pick));
    if ((await submit({ type: 'ranger.upgrade', actor: ranger.id, upgrade, choice })).ok) onDone();
  }

  return (
    <FormFrame
      onSubmit={() => void take()}
      error={errorOutside('upgrade', 'choice')}
      buttons={
        <Button type="submit" variant="primary" busy={busy}>
          Take the upgrade
        </Button>
      }
    >
      <ChoiceCards
        label="Upgrade"
        options={offers.map((one) => ({
          value: one.name,
          label: one.name,
          description: effectOf(one),
        }))}
        value={upgrade}
        onChange={setUpgrade}
        error={errorAt('upgrade')}
      />
      {offer?.choices && (
        <Picks
          label="Which one"
          most={1}
          options={named(offer.choices)}
          value={picked}
          onChange={setPicked}
          error={errorAt('choice')}
        />
      )}
      {custom && (
        <TextField
          label="What it does"
          value={words}
          onChange={setWords}
          error={errorAt('choice')}
        />
      )}
    </FormFrame>
  );
}
