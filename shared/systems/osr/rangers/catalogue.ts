import type { Ability, Flaw } from './ranger.ts';

interface Listing {
  readonly name: string;
  readonly about: string;
}

export const ABILITY_LIST: Readonly<Record<Ability['type'], Listing>> = {
  fire: { name: 'Fire', about: 'Flames add the ability score to a hit’s damage.' },
  earth: { name: 'Earth', about: 'A stone fist adds the ability score to a hit’s damage.' },
  water: { name: 'Water', about: 'A wave fells as many enemies as the ability score.' },
  air: { name: 'Air', about: 'A gale fells as many enemies as the ability score.' },
  super: { name: 'Super ability', about: 'Strength, speed or the like, when the GM allows.' },
  'sonic-scream': { name: 'Sonic Scream', about: 'Confuses every enemy, and may fell them.' },
  'hardened-skin': { name: 'Hardened Skin', about: 'Shrugs off all of one attack’s damage.' },
  invisibility: { name: 'Invisibility', about: 'Unseen for up to 10 rounds.' },
  'force-field': { name: 'Force Field', about: 'A wall that turns back shots for 4 rounds.' },
  teleportation: { name: 'Teleportation', about: 'A jump of up to 60 ft to a place in sight.' },
  custom: { name: 'Custom ability', about: 'Invent one with the GM.' },
};

export const FLAW_LIST: Readonly<Record<Flaw['type'], Listing>> = {
  'evil-taint': { name: 'Evil Taint', about: 'Each morph tests WIS. Ten failures turn you.' },
  'drain-fades': { name: 'Power Drain (fading)', about: 'After 50 morphs the power is gone.' },
  'drain-feeds': { name: 'Power Drain (feeding)', about: 'After 50 morphs, each costs 1 CON.' },
  berserker: { name: 'Berserker', about: 'Each fight tests INT. Fail, and rage for 5 rounds.' },
  custom: { name: 'Custom flaw', about: 'Invent one with the GM.' },
};

/** Whether its player names and describes it. */
export const isInvented = (type: Ability['type']): boolean => type === 'super' || type === 'custom';

export const listedAbility = (type: Ability['type']): Ability => ({
  type,
  name: ABILITY_LIST[type].name,
  text: '',
  attribute: null,
});

export const listedFlaw = (type: Flaw['type']): Omit<Flaw, 'count'> => ({
  type,
  name: FLAW_LIST[type].name,
  text: '',
});
