import { useViews } from '#app/connection/use-views.ts';
import { useRules } from '#app/state/system-ui.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { useScene } from '#app/state/use-scene.ts';
import { useDistance } from '#app/state/use-unit.ts';
import { type Controlled, Select } from '#app/ui/field.tsx';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import { LONGEST_SIGHT, MOST_SIGHT_CELLS } from '#shared/table/map/scenes/scene.ts';
import { type TokenSettings, tokenSettingsOf } from '#shared/table/map/tokens/settings.ts';
import { CommandForm, FieldRow, useSubmission } from '../forms/command-form.tsx';

const RANGE_CELLS = [1, 2, 3, 4, 6, 8, 12, 18, 24];

interface RangeFieldProps extends Controlled<number | null> {
  /** The label of `null`. */
  usual: string;
  /** Further choices, in cells. */
  others?: readonly number[];
}

/** A distance, from a list that suits the scene's scale. */
export function RangeField({ usual, others = [], value, onChange, ...field }: RangeFieldProps) {
  const { feetPerCell } = useScene();
  const distance = useDistance();
  const usualFeet = [...RANGE_CELLS, ...others].map((cells) => Math.ceil(cells * feetPerCell));
  const options = [...new Set([...usualFeet, ...(value === null ? [] : [value])])]
    .filter((feet) => feet <= LONGEST_SIGHT)
    .sort((a, b) => a - b)
    .map((feet) => ({ value: String(feet), label: feet > 0 ? distance(feet) : 'None' }));
  return (
    <Select
      {...field}
      options={[{ value: '', label: usual }, ...options]}
      value={String(value ?? '')}
      onChange={(feet) => onChange(feet ? Number(feet) : null)}
    />
  );
}

type Edits = Pick<TokenSettings, 'sightFeet' | 'nightVisionFeet'>;

interface SightFormProps {
  tokens: readonly ActorId[];
  onDone: () => void;
}

/** Shows the first token's ranges. Only what is edited is applied to them all. */
export function SightForm({ tokens, onDone }: SightFormProps) {
  const rules = useRules();
  const scene = useScene();
  const distance = useDistance();
  const saved = useViews((views) => {
    const [id] = tokens;
    return id && { ...tokenSettingsOf(views, id), byRules: rules.nightVision?.(views, id) ?? 0 };
  });
  const [edits, setEdits, draft] = useDraft<Edits>(`sight:${tokens.join()}`, {});
  const submission = useSubmission(onDone, draft);
  if (!saved) return null;

  const { sightFeet = null, nightVisionFeet = null } = { ...saved, ...edits };
  const sceneFeet = scene.sightFeet ?? MOST_SIGHT_CELLS * scene.feetPerCell;
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'token.adjust', token: [...tokens], ...edits }}
      verb="Save"
    >
      <FieldRow>
        <RangeField
          label="Sight range"
          usual={`The scene’s (${distance(sceneFeet)})`}
          others={[MOST_SIGHT_CELLS]}
          value={sightFeet}
          onChange={(feet) => setEdits({ ...edits, sightFeet: feet })}
        />
        <RangeField
          label="Night vision"
          usual={`By the rules (${saved.byRules > 0 ? distance(saved.byRules) : 'none'} now)`}
          others={[0, MOST_SIGHT_CELLS]}
          value={nightVisionFeet}
          onChange={(feet) => setEdits({ ...edits, nightVisionFeet: feet })}
        />
      </FieldRow>
    </CommandForm>
  );
}
