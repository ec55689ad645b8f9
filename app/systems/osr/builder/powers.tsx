import type { FieldErrors } from '#app/connection/use-field-errors.ts';
import { type Controlled, NumberField, Select, Switch, TextField } from '#app/ui/field.tsx';
import {
  ABILITY_LIST,
  FLAW_LIST,
  isInvented,
  listedAbility,
  listedFlaw,
} from '#shared/systems/osr/rangers/catalogue.ts';
import type { Choices } from '#shared/systems/osr/rangers/design.ts';
import {
  ABILITIES,
  type Ability,
  ATTRIBUTES,
  FLAWS,
  MOST_PER_DAY,
} from '#shared/systems/osr/rangers/ranger.ts';
import { LONGEST_NAME } from '#shared/table/core/table/wording.ts';

const ABILITY_OPTIONS = ABILITIES.map((value) => ({ value, label: ABILITY_LIST[value].name }));
const FLAW_OPTIONS = FLAWS.map((value) => ({ value, label: FLAW_LIST[value].name }));
const MODIFIERS = (['None', ...ATTRIBUTES] as const).map((value) => ({ value, label: value }));

export type PowerChoices = Pick<Choices, 'abilities' | 'flaw' | 'weapon'>;

interface PowersProps {
  design: PowerChoices;
  edit: (fields: Partial<PowerChoices>) => void;
  errorAt: FieldErrors['errorAt'];
}

export const SpecialSwitch = (props: Omit<Controlled<boolean>, 'label'>) => (
  <Switch label="Special Ranger" hint="A second ability, at the price of a flaw." {...props} />
);

export function Powers({ design: { abilities, flaw, weapon }, edit, errorAt }: PowersProps) {
  return (
    <>
      {[...abilities.entries()].map(([n, ability]) => (
        <AbilityFields
          key={n}
          label={n === 0 ? 'Ability' : 'Second ability'}
          value={ability}
          onChange={(next) => edit({ abilities: abilities.with(n, next) })}
          errorAt={(field) => errorAt(`abilities.${n}.${field}`)}
        />
      ))}
      {flaw && (
        <Select
          label="Flaw"
          hint={FLAW_LIST[flaw.type].about}
          options={FLAW_OPTIONS}
          value={flaw.type}
          onChange={(type) => edit({ flaw: listedFlaw(type) })}
        />
      )}
      {flaw?.type === 'custom' && (
        <Wording
          label="Flaw"
          value={flaw}
          onChange={(next) => edit({ flaw: next })}
          errorAt={(field) => errorAt(`flaw.${field}`)}
        />
      )}
      <TextField
        required
        label="Ranger Weapon’s name"
        hint="It deals 1d10, for three rounds of each fight."
        longest={LONGEST_NAME}
        value={weapon}
        onChange={(name) => edit({ weapon: name })}
        error={errorAt('weapon')}
      />
    </>
  );
}

interface FieldsProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  errorAt: FieldErrors['errorAt'];
}

function AbilityFields(props: FieldsProps<Ability>) {
  const { label, value, onChange, errorAt } = props;
  return (
    <>
      <Select
        label={label}
        hint={ABILITY_LIST[value.type].about}
        options={ABILITY_OPTIONS}
        value={value.type}
        onChange={(type) => onChange(listedAbility(type))}
        error={errorAt('type')}
      />
      {isInvented(value.type) && (
        <>
          <Wording {...props} />
          <Select
            label={`${label}’s modifier`}
            options={MODIFIERS}
            value={value.attribute ?? 'None'}
            onChange={(pick) => onChange({ ...value, attribute: pick === 'None' ? null : pick })}
          />
          <NumberField
            label={`${label}’s uses a day`}
            hint="0 for no limit."
            min={0}
            max={MOST_PER_DAY}
            value={value.perDay ?? 0}
            onChange={(perDay) => onChange({ ...value, perDay })}
          />
        </>
      )}
    </>
  );
}

function Wording<Value extends Pick<Ability, 'name' | 'text'>>({
  label,
  value,
  onChange,
  errorAt,
}: FieldsProps<Value>) {
  return (
    <>
      <TextField
        required
        label={`${label}’s name`}
        longest={LONGEST_NAME}
        value={value.name}
        onChange={(name) => onChange({ ...value, name })}
        error={errorAt('name')}
      />
      <TextField
        label={`${label}’s effect`}
        value={value.text}
        onChange={(text) => onChange({ ...value, text })}
        error={errorAt('text')}
      />
    </>
  );
}
