import type { Kind, Views } from '../../../engine/kind.ts';
import { isIn, type SeatId } from '../../../engine/viewer.ts';
import { audienceOfDice } from '../../../rangers/permission.ts';
import { Seat } from '../../../table/core/seats/seat.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { type Attribute, type Scores, teamOf } from './ranger.ts';

/** The faces of the d8, in order. */
export const FORMS = [
  'red',
  'blue',
  'black',
  'special',
  'pink',
  'yellow',
  'white',
  'green',
] as const;
export type Form = (typeof FORMS)[number];

/** The dice that a seat has rolled for a new ranger. Storing them prevents rerolls. */
export interface Draft {
  readonly id: SeatId;
  readonly civilian: { readonly favoured: Attribute; readonly dice: Scores } | null;
  readonly ranger: {
    readonly boosted: Attribute;
    readonly dice: Scores;
    readonly d4: number;
  } | null;
  readonly form: Form | null;
}

export const Draft: Kind<'osr-draft', Draft> = {
  name: 'osr-draft',
  view: ({ id, civilian, ranger, form }, viewer, world) =>
    isIn(audienceOfDice(world.get(Seat, id)?.role), viewer)
      ? { id, civilian, ranger, form }
      : undefined,
  outsideUndo: true,
};

export const draftOf = (views: Views, id: SeatId): Draft =>
  views.get(Draft, id) ?? { id, civilian: null, ranger: null, form: null };

export const scoresBy = (score: (attribute: Attribute) => number): Scores => ({
  STR: score('STR'),
  DEX: score('DEX'),
  CON: score('CON'),
  INT: score('INT'),
  WIS: score('WIS'),
  CHA: score('CHA'),
});

export const baselineFor = (favoured: Attribute): Scores =>
  scoresBy((attribute) => (attribute === favoured ? 10 : 8));

export const civilianScoresOf = ({ civilian }: Draft): Scores | undefined =>
  civilian ? scoresBy((a) => baselineFor(civilian.favoured)[a] + civilian.dice[a]) : undefined;

export function rangerScoresOf(draft: Draft): Scores | undefined {
  const [base, { ranger }] = [civilianScoresOf(draft), draft];
  if (!base || !ranger) return undefined;
  return scoresBy((a) => base[a] + ranger.dice[a] + (a === ranger.boosted ? ranger.d4 : 0));
}

const isWorn = (views: Views, form: Form): boolean =>
  teamOf(views).some(({ colour, flaw }) => (form === 'special' ? flaw : colour === form));

/** The forms that no ranger has, and that nobody has rolled. */
export const freeForms = (views: Views): Form[] =>
  FORMS.filter((form) => !isWorn(views, form) && views.all(Draft).every((d) => d.form !== form));

/** The rolled form that the player must take, unless another ranger has taken it since. */
export const boundForm = (views: Views, { form }: Draft): Form | undefined =>
  form && !isWorn(views, form) ? form : undefined;

/** Removes the draft of a player who has left, which frees the colour that they rolled. */
export function reconcileDrafts({ tx }: Play): void {
  for (const { id } of tx.all(Draft)) if (!tx.get(Seat, id)) tx.remove(Draft, id);
}
