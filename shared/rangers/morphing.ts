import type { EntryLine, NewEntry } from '../engine/entry.ts';
import type { Views } from '../engine/kind.ts';
import type { Action } from '../table/combat/actions/action.ts';
import { isDown } from '../table/combat/health/health.ts';
import { type ActorId, nameOf } from '../table/core/actors/actor.ts';
import { narrate } from '../table/core/actors/narrate.ts';
import type { Play } from '../table/core/table/system.ts';
import { capitalised } from '../table/core/table/wording.ts';
import { addToTally, tallyOf } from '../table/core/tallies/tally.ts';
import type { CueType } from '../table/story/music/cues.ts';
import type { ColourName } from './colours.ts';

const HEALED = 'morph-heal';

/** How far a ranger's visor sees in the dark. */
export const VISOR_FEET = 30;

export const MORPH_CUE: CueType = { id: 'morph', name: 'Morph', moment: 'morph', lasts: 'once' };

/** One game's rules for one ranger's morph. */
export interface Morphing {
  /** What morphing does, as a sentence. */
  readonly morphHint: string;
  readonly demorphHint: string;
  readonly cost?: string | undefined;
  readonly objection?: string | undefined;
  readonly catchphrase?: string;
  /** Changes form, and gives the HP healed and the lines for the log. */
  morph(play: Play): { healed: number; lines: EntryLine[] };
  /** Changes back, and gives whatever the log should add. */
  demorph(play: Play): Pick<NewEntry, 'lines'>;
}

/** How many of a ranger's morphs have healed them in this fight, or since the last one. */
export const morphHealsUsed = (views: Views, id: ActorId): number => tallyOf(views, id, HEALED);

/** Morph, or Demorph. Neither takes an action, so neither waits for a turn. */
export function morphOrDemorph(
  views: Views,
  { id, colour, morphed }: { id: ActorId; colour: ColourName; morphed: boolean },
  rules: Morphing,
): Action {
  const name = nameOf(views, id);
  if (morphed) {
    return {
      id: 'demorph',
      label: 'Demorph',
      icon: 'demorph',
      hint: `${rules.demorphHint} Takes no action.`,
      perform(play) {
        const text = `${name} powers down.`;
        narrate(play, { type: 'ranger.demorphed', text, actor: id, ...rules.demorph(play) });
      },
    };
  }
  return {
    id: 'morph',
    label: 'Morph',
    icon: 'morph',
    hint: `${rules.morphHint} Takes no action.`,
    cost: rules.cost,
    objection: isDown(views, id) ? `${name} is knocked out.` : rules.objection,
    perform(play) {
      const { healed, lines } = rules.morph(play);
      if (healed > 0) addToTally(play.tx, id, HEALED, 'fight');
      const call = rules.catchphrase ? `“${rules.catchphrase}” ` : '';
      narrate(play, {
        type: 'ranger.morphed',
        moment: 'morph',
        text: `${call}${name} morphs into the ${capitalised(colour)} Ranger!`,
        actor: id,
        lines,
        impacts: healed > 0 ? [{ on: id, type: 'heal', text: `+${healed}` }] : [],
      });
    },
  };
}
