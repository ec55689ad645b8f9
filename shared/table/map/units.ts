import type { Views } from '../../engine/kind.ts';
import type { Rulebook } from '../core/table/system.ts';

/** How a table shows distances. Records always hold feet, so a change of unit moves nothing. */
export interface Unit {
  readonly name: string;
  /** What a usual cell of 5 feet measures. */
  readonly perCell: number;
}

export const FEET: Unit = { name: 'ft', perCell: 5 };

export const unitOf = (rules: Rulebook, views: Views): Unit => rules.unit?.(views) ?? FEET;

export const inUnit = ({ perCell }: Unit, feet: number): number =>
  Number(((feet * perCell) / FEET.perCell).toFixed(2));

export const inFeet = ({ perCell }: Unit, amount: number): number =>
  (amount * FEET.perCell) / perCell;

/** "4.5 m" */
export const distanceText = (unit: Unit, feet: number): string =>
  `${inUnit(unit, feet)} ${unit.name}`;
