import { useViews } from '#app/connection/use-views.ts';
import { DistanceField } from '#app/panels/forms/distance-field.tsx';
import { useDraft } from '#app/state/use-draft.ts';
import { useScene } from '#app/state/use-scene.ts';
import { useDistance } from '#app/state/use-unit.ts';
import { Button } from '#app/ui/button.tsx';
import { Segmented } from '#app/ui/choice.tsx';
import { NumberField, Select, Switch } from '#app/ui/field.tsx';
import { asId } from '#shared/engine/id.ts';
import { CarriedLight, Light } from '#shared/table/map/lights/light.ts';
import {
  ALL_ROUND,
  changedSource,
  LIGHT_PRESET_IDS,
  type LightSource,
  LONGEST_LIGHT,
  lightName,
  MOST_LIGHT_CELLS,
  NARROWEST_CONE,
  presetSource,
  withPreset,
} from '#shared/table/map/lights/source.ts';
import { ColourField, SWATCHES } from '../forms/colour-field.tsx';
import { CommandForm, FieldRow, useSubmission } from '../forms/command-form.tsx';

const PRESETS = LIGHT_PRESET_IDS.map((preset) => ({ value: preset, label: lightName({ preset }) }));
const NO_PRESET = { value: 'none', label: 'Plain' } as const;

const FLICKERS = [
  { value: 'none', label: 'Steady' },
  { value: 'flame', label: 'Flame' },
  { value: 'pulse', label: 'Pulse' },
] as const;

const COLOURS = {
  White: SWATCHES.White,
  'Cold white': presetSource('searchlight').colour,
  'Warm white': presetSource('lamp').colour,
  Amber: presetSource('torch').colour,
  Orange: presetSource('fire').colour,
  Red: presetSource('alarm').colour,
  Purple: SWATCHES.Purple,
  Blue: SWATCHES.Blue,
  Green: SWATCHES.Green,
};

interface SourceFieldsProps {
  value: LightSource;
  onChange: (value: LightSource) => void;
}

function SourceFields({ value, onChange }: SourceFieldsProps) {
  const { feetPerCell } = useScene();
  const distance = useDistance();
  const set = (fields: Partial<LightSource>) => onChange({ ...value, ...fields });
  const radius = { max: LONGEST_LIGHT, fractional: true };
  const reach = MOST_LIGHT_CELLS * feetPerCell;
  const hintFor = (feet: number) => (feet > reach ? `Stops at ${distance(reach)} here` : undefined);
  return (
    <>
      <FieldRow>
        <Select
          label="Type"
          options={value.preset ? PRESETS : [NO_PRESET, ...PRESETS]}
          value={value.preset ?? NO_PRESET.value}
          onChange={(preset) => preset === NO_PRESET.value || onChange(withPreset(value, preset))}
        />
        <DistanceField
          label="Bright radius"
          hint={hintFor(value.bright)}
          {...radius}
          value={value.bright}
          onChange={(bright) => set({ bright })}
        />
        <DistanceField
          label="Dim radius"
          hint={value.dim < value.bright ? 'Will match the bright radius' : hintFor(value.dim)}
          {...radius}
          value={value.dim}
          onChange={(dim) => set({ dim })}
        />
      </FieldRow>
      <FieldRow>
        <NumberField
          label="Cone"
          hint={`Degrees, or ${ALL_ROUND} for all round`}
          min={NARROWEST_CONE}
          max={ALL_ROUND}
          step="any"
          value={value.cone}
          onChange={(cone) => set({ cone })}
        />
        {value.cone < ALL_ROUND && (
          <NumberField
            label="Direction"
            hint="0 is right, and 90 down"
            min={-ALL_ROUND}
            max={ALL_ROUND}
            step="any"
            value={value.direction}
            onChange={(direction) => set({ direction })}
          />
        )}
      </FieldRow>
      <ColourField
        label="Colour"
        swatches={COLOURS}
        value={value.colour}
        onChange={(colour) => set({ colour })}
      />
      <Segmented
        label="Flicker"
        options={FLICKERS}
        value={value.flicker}
        onChange={(flicker) => set({ flicker })}
      />
      <Switch label="Switched on" value={value.on} onChange={(on) => set({ on })} />
    </>
  );
}

/** The radii are reconciled only now, so that typing one digit by digit does not change the other. */
const toSend = (form: LightSource) => ({ ...form, dim: Math.max(form.bright, form.dim) });

export function LightForm({ id, onDone }: { id: string; onDone: () => void }) {
  const light = useViews((views) => views.get(Light, asId(id)));
  const [form, setForm, draft] = useDraft(
    `light:${id}`,
    changedSource(light ?? presetSource(null), {}),
  );
  const submission = useSubmission(onDone, draft);
  const { preset, ...fields } = toSend(form);
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'light.edit', lights: [id], preset: preset ?? undefined, ...fields }}
      verb="Save"
    >
      <SourceFields value={form} onChange={setForm} />
    </CommandForm>
  );
}

/** Gives the same light to some tokens and props. It starts as one that they carry, or as a torch. */
export function CarriedLightForm({ carriers, onDone }: { carriers: string[]; onDone: () => void }) {
  const [light] = useViews((views) =>
    carriers.flatMap((id) => views.get(CarriedLight, asId<'actor'>(id)) ?? []),
  );
  const saved = changedSource(light ?? presetSource('torch'), {});
  const [form, setForm, draft] = useDraft(`carried-light:${carriers.join()}`, saved);
  const submission = useSubmission(onDone, draft);
  const remove = () => submission.send({ type: 'light.carry', carriers, preset: null });
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'light.carry', carriers, ...toSend(form) }}
      verb={light ? 'Save' : 'Carry it'}
      others={
        light && (
          <Button variant="danger" onClick={remove}>
            Take it away
          </Button>
        )
      }
    >
      <SourceFields value={form} onChange={setForm} />
    </CommandForm>
  );
}
