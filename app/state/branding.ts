'use client';
import { createContext } from 'react';

/** The art around a table: on its join screen, its browser tab, its top bar and its title card. */
interface Branding {
  readonly logo: string;
  /** Five portraits in a row, with the leader in the middle. */
  readonly team: readonly { readonly art: string; readonly colour: string }[];
}

const COLOURS = ['green', 'blue', 'red', 'yellow', 'pink'];

const teamOf = (artOf: (colour: string, place: number) => string) =>
  COLOURS.map((colour, place) => ({ art: artOf(colour, place), colour: `var(--${colour})` }));

const HELMETS: Branding = {
  logo: '/logo.svg',
  team: teamOf((colour) => `/art/rangers/${colour}.svg`),
};

const PLAIN: Branding = {
  logo: '/mark.svg',
  team: teamOf((_, place) => `/art/people/${place + 1}.svg`),
};

/** The join screen shows before a game has downloaded, so this is not part of `SystemUi`. */
const BY_SYSTEM: Readonly<Record<string, Branding>> = {
  'power-d6': HELMETS,
  osr: HELMETS,
  'high-point': HELMETS,
};

/** It is plain for a game that has none of its own, and until the game is known. */
export const brandingOf = (system = ''): Branding => BY_SYSTEM[system] ?? PLAIN;

/** Pages that belong to no table have Rollcall's own. */
export const BrandingContext = createContext(HELMETS);
