import { useUnit } from '#app/state/use-unit.ts';
import { type Controlled, NumberField } from '#app/ui/field.tsx';
import { clamp } from '#shared/geometry/box.ts';
import { FEET, inFeet, inUnit } from '#shared/table/map/units.ts';

interface DistanceFieldProps extends Controlled<number> {
  min?: number;
  max?: number;
  /** The record takes parts of a foot. */
  fractional?: boolean;
}

/** A distance that is typed in the table's unit. Its value and limits are in feet. */
export function DistanceField(props: DistanceFieldProps) {
  const { label, value, onChange, min = 0, max, fractional, ...field } = props;
  const unit = useUnit();

  function change(typed: number) {
    const feet = clamp(inFeet(unit, typed), min, max ?? Infinity);
    onChange(fractional ? feet : Math.round(feet));
  }

  return (
    <NumberField
      {...field}
      label={`${label} (${unit.name})`}
      min={inUnit(unit, min)}
      max={max && inUnit(unit, max)}
      step={fractional || unit.perCell !== FEET.perCell ? 'any' : 1}
      value={inUnit(unit, value)}
      onChange={change}
    />
  );
}
