import { type Kind, sure, type Views } from '../../engine/kind.ts';

/** Our rulings on what the rules leave open. Each table has its own copy. */
export interface Rulings {
  readonly attackCost: number;
  readonly morphCost: number;
  readonly assistCost: number;
  readonly restEnergy: number;
  readonly rangedFeet: number;
  readonly lastTurnBonus: 'forced' | 'always' | 'off';
}

export const DEFAULT_RULINGS: Rulings = {
  attackCost: 2,
  morphCost: 5,
  assistCost: 5,
  restEnergy: 10,
  rangedFeet: 60,
  lastTurnBonus: 'forced',
};

export interface HouseRules {
  readonly id: 'house-rules';
  readonly rulings: Rulings;
}

export const HouseRules: Kind<'house-rules', HouseRules> = {
  name: 'house-rules',
  view: ({ id, rulings }) => ({ id, rulings }),
};

export const rulingsOf = (views: Views): Rulings =>
  sure(views.get(HouseRules, 'house-rules')).rulings;
