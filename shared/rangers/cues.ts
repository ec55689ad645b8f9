import type { CueType } from '../table/story/music/cues.ts';

export const MORPH_CUE: CueType = { id: 'morph', name: 'Morph', moment: 'morph', lasts: 'once' };

/** For a game whose monsters grow, and whose zords combine. */
export const GIANT_CUES: readonly CueType[] = [
  { id: 'growth', name: 'A monster grows', moment: 'growth', lasts: 'fight' },
  { id: 'megazord', name: 'Megazord', moment: 'combine', lasts: 'fight' },
];
