import type { Design } from './recruit.ts';

/** Ready-made rangers, in the order of a roll call. */
export const PREMADES = [
  {
    name: 'Rafa',
    colour: 'red',
    portrait: '/art/people/1.svg',
    description: 'Team captain. First into trouble, last out of it.',
    strong: ['Martial Arts', 'Accuracy', 'Athletics', 'Persuasion'],
    weak: ['Stealth', 'Deception'],
    weapon: { name: 'Ember Blade', reach: 'melee' },
  },
  {
    name: 'Imani',
    colour: 'blue',
    portrait: '/art/people/2.svg',
    description: 'Builds gadgets in study hall. Never misses twice.',
    strong: ['Accuracy', 'Piloting', 'Investigation', 'History'],
    weak: ['Intimidation', 'Athletics'],
    weapon: { name: 'Tide Cannon', reach: 'ranged' },
  },
  {
    name: 'Juno',
    colour: 'yellow',
    portrait: '/art/people/3.svg',
    description: 'Track star. Has usually acted before anyone has a plan.',
    strong: ['Initiative', 'Martial Arts', 'Acrobatics', 'Perception'],
    weak: ['Medicine', 'History'],
    weapon: { name: 'Sun Daggers', reach: 'melee' },
  },
  {
    name: 'Wren',
    colour: 'pink',
    portrait: '/art/people/4.svg',
    description: 'Archer and first-aider. Keeps everybody on their feet.',
    strong: ['Accuracy', 'Medicine', 'Insight', 'Nature'],
    weak: ['Intimidation', 'Sleight of Hand'],
    weapon: { name: 'Gale Bow', reach: 'ranged' },
  },
  {
    name: 'Otto',
    colour: 'black',
    portrait: '/art/people/5.svg',
    description: 'Gentle giant. Stands where the blow will land.',
    strong: ['Defense', 'Martial Arts', 'Athletics', 'Social Skills'],
    weak: ['Initiative', 'Acrobatics'],
    weapon: { name: 'Summit Hammer', reach: 'melee' },
  },
  {
    name: 'Sable',
    colour: 'green',
    portrait: '/art/people/6.svg',
    description: 'The new kid. Hard to read and harder to hit.',
    strong: ['Dodging', 'Accuracy', 'Deception', 'Sleight of Hand'],
    weak: ['Leadership', 'Social Skills'],
    weapon: { name: 'Thorn Whip', reach: 'melee' },
  },
] as const satisfies readonly Design[];
