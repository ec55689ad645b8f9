import type { Moment } from '../../../engine/entry.ts';
import type { Kind } from '../../../engine/kind.ts';
import type { Rulebook } from '../../core/table/system.ts';
import type { Source } from './tracks.ts';

/** A moment of play that can have its own music. */
export interface CueType {
  readonly id: string;
  readonly name: string;
  /** The log entries that start it. */
  readonly moment?: Moment;
  /** Its music plays once through, or until the fight ends. Then the music before it comes back. */
  readonly lasts: 'once' | 'fight';
}

const OPENING: CueType = {
  id: 'opening',
  name: 'Episode’s opening',
  moment: 'opening',
  lasts: 'once',
};
export const FIGHT: CueType = { id: 'fight', name: 'Fight', lasts: 'fight' };
const VICTORY: CueType = { id: 'victory', name: 'Victory', moment: 'victory', lasts: 'once' };

export const cueTypesOf = ({ cues = [] }: Rulebook): readonly CueType[] => [
  OPENING,
  FIGHT,
  ...cues,
  VICTORY,
];

/** The music that the GM has chosen for a `CueType` of the same id. */
export interface Cue {
  readonly id: string;
  readonly source: Source;
}

export const Cue: Kind<'cue', Cue> = {
  name: 'cue',
  view: ({ id, source }, { role }) => (role === 'gm' ? { id, source } : undefined),
  outsideUndo: true,
};

declare module '../../core/table/system.ts' {
  interface Rulebook {
    /** The game's own moments that can have music. */
    readonly cues?: readonly CueType[];
  }
}
