import { isMistake, readFormula } from '../../dice/formula/index.ts';
import { type Kind, sure, type Views } from '../../engine/kind.ts';
import type {
  Described,
  RulingsForm,
  HouseRules as Stored,
} from '../../table/core/house-rules/form.ts';
import type { Unit } from '../../table/map/units.ts';

const TURN_ORDERS = {
  rolled: 'By a rolled formula',
  popcorn: 'Popcorn: each picks who is next',
  'by-hand': 'By hand: the GM orders the list',
} as const;

export type Rulings = {
  readonly turns: keyof typeof TURN_ORDERS;
  readonly initiative: string;
  /** What a usual cell measures, as the GM typed it: "1.5 m". */
  readonly cell: string;
};

export const DEFAULT_RULINGS: Rulings = { turns: 'rolled', initiative: '1d20', cell: '5 ft' };

export const HouseRules: Kind<'free-play-rules', Stored<Rulings>> = {
  name: 'free-play-rules',
  view: ({ id, rulings }) => ({ id, rulings }),
};

export const rulingsOf = (views: Views): Rulings =>
  sure(views.get(HouseRules, 'house-rules')).rulings;

/** Two decimals at most, so that "1,000 m" is refused and not read as 1 m. */
const MEASURE = /^(\d{1,4}|\d{0,4}[.,]\d{1,2}) ?(\p{L}[\p{L}\p{M} .-]*|['"′″])$/u;

export function readUnit(cell: string): Unit | undefined {
  const [, amount = '', name] = MEASURE.exec(cell) ?? [];
  const perCell = Number(amount.replace(',', '.'));
  return name && perCell > 0 ? { name, perCell } : undefined;
}

const rulings: Described<Rulings> = {
  turns: { kind: 'choice', label: 'Turn order', group: 'Turns', options: TURN_ORDERS },
  initiative: {
    kind: 'text',
    label: 'Initiative formula',
    group: 'Turns',
    longest: 100,
    objection(text) {
      const formula = readFormula(text, () => 1);
      return isMistake(formula) ? formula.mistake : undefined;
    },
  },
  cell: {
    kind: 'text',
    label: 'A cell measures',
    group: 'Movement and range',
    longest: 20,
    objection: (text) => (readUnit(text) ? undefined : 'Give a number and a unit, such as 1.5 m.'),
  },
};

export const rulingsForm: RulingsForm = { rulings, ours: DEFAULT_RULINGS, current: rulingsOf };
