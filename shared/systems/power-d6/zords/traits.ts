import type { Part } from '../../../dice/pool.ts';
import type { Views } from '../../../engine/kind.ts';
import { rulingsOf, type Trait } from '../house-rules.ts';
import { winnerOf } from '../rangers/vote.ts';
import { crewOf, isMegazord, type Machine } from './machine.ts';

/** A zord has all its traits. A Megazord has the first of each zord's, and the one voted for. */
export function traitsOf(views: Views, machine: Machine): Trait[] {
  const { zordTraits, megazordTraits } = rulingsOf(views);
  const combined = isMegazord(machine);
  const names = crewOf(views, machine).flatMap(({ zord }) =>
    combined ? zord.traits.slice(0, 1) : zord.traits,
  );
  const voted = combined ? winnerOf(views, 'trait') : undefined;
  return [
    ...zordTraits.filter(({ name }) => names.includes(name)),
    ...megazordTraits.filter(({ name }) => name === voted),
  ];
}

/** Traits with the same effect do not stack: the strongest counts. */
export const traitFor = (traits: readonly Trait[], effect: Trait['effect']): Trait | undefined =>
  traits.filter((trait) => trait.effect === effect).sort((a, b) => b.amount - a.amount)[0];

export function bonusFor(traits: readonly Trait[], effect: Trait['effect']): Part {
  const trait = traitFor(traits, effect);
  return { label: trait?.name ?? '', value: trait?.amount ?? 0 };
}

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
