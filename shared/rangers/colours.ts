export const COLOUR_NAMES = [
  'red',
  'blue',
  'yellow',
  'pink',
  'black',
  'green',
  'white',
  'gold',
  'silver',
  'purple',
  'orange',
  'teal',
] as const;
export type ColourName = (typeof COLOUR_NAMES)[number];

export const RANGER_COLOURS: Readonly<Record<ColourName, string>> = {
  red: '#ef3b45',
  blue: '#3b82f6',
  yellow: '#facc15',
  pink: '#f472b6',
  black: '#3a4152',
  green: '#22c55e',
  white: '#f1f5f9',
  gold: '#e0a526',
  silver: '#aab4c4',
  purple: '#a855f7',
  orange: '#fb8324',
  teal: '#14b8a6',
};

export { FOE_COLOUR } from '../table/combat/sides/side.ts';

export const helmetOf = (colour: ColourName): string => `/art/rangers/${colour}.svg`;
export const emblemOf = (colour: ColourName): string => `/art/emblems/${colour}.svg`;
