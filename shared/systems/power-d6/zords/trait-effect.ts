import type { Trait } from '../house-rules.ts';

/** What a trait does, in few enough words to sit beside its name. */
export function traitEffect({ effect, amount }: Trait): string {
  return {
    flight: 'crosses enemies and water',
    aquatic: 'crosses water',
    burrowing: 'passes enemies',
    speed: `+${amount} ft`,
    cannons: 'ranged attack',
    defense: `+${amount} Defense`,
    damage: `+${amount} damage`,
    accuracy: `+${amount} to hit`,
    repair: `${amount}d6 HP a battle`,
    shield: 'halves one hit a battle',
    story: 'as the table agrees',
  }[effect];
}
