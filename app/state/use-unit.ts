import { useViews } from '#app/connection/use-views.ts';
import { distanceText, type Unit, unitOf } from '#shared/table/map/units.ts';
import { useRules } from './system-ui.ts';

/** The unit in which this table shows distances. */
export function useUnit(): Unit {
  const rules = useRules();
  return useViews((views) => unitOf(rules, views));
}

/** Writes a number of feet in the table's unit: "4.5 m". */
export function useDistance(): (feet: number) => string {
  const unit = useUnit();
  return (feet) => distanceText(unit, feet);
}
