import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { DistanceField } from '#app/panels/forms/distance-field.tsx';
import { useDraft } from '#app/state/use-draft.ts';
import { NumberField } from '#app/ui/field.tsx';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import {
  GREATEST_HEIGHT,
  LARGEST_TOKEN,
  LONGEST_AURA,
  type TokenSettings,
  tokenSettingsOf,
} from '#shared/table/map/tokens/settings.ts';
import { Token } from '#shared/table/map/tokens/token.ts';
import { ColourField, SWATCHES } from '../forms/colour-field.tsx';
import { CommandForm, FieldRow, useSubmission } from '../forms/command-form.tsx';

type Edits = Partial<Omit<TokenSettings, 'id'>>;

interface TokenSettingsFormProps {
  tokens: readonly ActorId[];
  onDone: () => void;
}

/** Shows the first token's size, height and aura. Only what is edited is applied to them all. */
export function TokenSettingsForm({ tokens, onDone }: TokenSettingsFormProps) {
  const isGm = useSeat().viewer.role === 'gm';
  const saved = useViews((views) => {
    const token = tokens[0] && views.get(Token, tokens[0]);
    return token && { ...tokenSettingsOf(views, token.id), size: token.size };
  });
  const [edits, setEdits, draft] = useDraft<Edits>(`token-settings:${tokens.join()}`, {});
  const submission = useSubmission(onDone, draft);
  if (!saved) return null;

  const { size, height, aura } = { ...saved, ...edits };
  const edit = (changes: Edits) => setEdits({ ...edits, ...changes });
  const colour = (aura ?? saved.aura)?.colour ?? SWATCHES.Yellow;
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'token.adjust', token: [...tokens], ...edits }}
      verb="Save"
    >
      <FieldRow>
        {isGm && (
          <NumberField
            label="Size"
            hint="Cells across"
            min={1}
            max={LARGEST_TOKEN}
            value={size}
            error={submission.errorAt('size')}
            onChange={(cells) => edit({ size: cells })}
          />
        )}
        <DistanceField
          label="Height"
          hint="Off the ground"
          min={-GREATEST_HEIGHT}
          max={GREATEST_HEIGHT}
          value={height}
          onChange={(feet) => edit({ height: feet })}
        />
        <DistanceField
          label="Aura"
          hint="0 for none"
          min={0}
          max={LONGEST_AURA}
          value={aura?.feet ?? 0}
          onChange={(feet) => edit({ aura: feet > 0 ? { feet, colour } : null })}
        />
      </FieldRow>
      {aura && (
        <ColourField
          label="Aura colour"
          value={colour}
          onChange={(chosen) => edit({ aura: { ...aura, colour: chosen } })}
        />
      )}
    </CommandForm>
  );
}
