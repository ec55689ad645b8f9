/** A picture that ships with Rollcall, and that any game may offer. */
export interface BuiltInArt {
  readonly name: string;
  readonly art: string;
}

const pictures = (folder: string, names: readonly string[]): readonly BuiltInArt[] =>
  names.map((name) => ({ name, art: `/art/${folder}/${name.toLowerCase()}.svg` }));

/** Faces for the players' characters. */
export const PORTRAITS = Array.from({ length: 16 }, (_, n) => `/art/people/${n + 1}.svg`);

/** Faces for the cast: square, with a clear background. */
export const FACES = pictures('cast', [
  'Mentor',
  'Scientist',
  'Shopkeeper',
  'Girl',
  'Boy',
  'Crowd',
  'Teacher',
  'Mayor',
  'Reporter',
  'Officer',
  'Grandmother',
  'Robot',
]);

/** Backdrops for story scenes: 1600 by 900, with the subject in the middle third, which a phone keeps. */
export const BACKDROPS = pictures('backdrops', ['Base', 'Hangout', 'School', 'Lair']);
