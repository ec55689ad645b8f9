export { type Formula, isMistake, LIMITS, type Mistake } from './formula.ts';
export { readFormula, type Values } from './read-formula.ts';
export { rollFormula } from './roll-formula.ts';
