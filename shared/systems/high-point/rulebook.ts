import { sure, type Views } from '../../engine/kind.ts';
import { FOE_COLOUR, RANGER_COLOURS } from '../../rangers/colours.ts';
import { foeFigure } from '../../rangers/looks.ts';
import { VISOR_FEET } from '../../rangers/morphing.ts';
import { isUnique } from '../../table/combat/bestiary/member.ts';
import type { EditableStat } from '../../table/combat/editing/editable-stat.ts';
import { characterOnSide, figureOnSide } from '../../table/combat/sides/side.ts';
import type { ActorId } from '../../table/core/actors/actor.ts';
import type { Rulebook } from '../../table/core/table/system.ts';
import { FREE_PACE } from '../../table/map/rules.ts';
import { ATTRIBUTES, LOOK_COLOURS, portraitOf, Ranger } from './crew/ranger.ts';
import { Extra, FIGURES, ratingStat } from './scene/extras.ts';
import { turnList } from './scene/turn-list.ts';

function editableStats(views: Views, actor: ActorId): EditableStat[] {
  const rating = views.get(Extra, actor)?.rating;
  if (rating) {
    return [{ ...ratingStat(rating), set: (tx, to) => tx.update(Extra, actor, { rating: to }) }];
  }
  return (views.get(Ranger, actor)?.ratings ?? []).map((value, n) => ({
    ...ratingStat(value, ATTRIBUTES[n]),
    set: (tx, to) =>
      tx.update(Ranger, actor, { ratings: sure(tx.get(Ranger, actor)).ratings.with(n, to) }),
  }));
}

export const highPointRules: Rulebook = {
  id: 'high-point',
  name: 'High Point Rangers',
  character: { one: 'ranger', a: 'a ranger', many: 'rangers' },
  features: [],
  turns: turnList,
  foes: () => FIGURES,
  isVillain: isUnique,
  actions: () => [],
  pace: () => FREE_PACE,
  // These rangers never take off their suits.
  nightVision: (views, actor) => (views.get(Ranger, actor) ? VISOR_FEET : 0),
  editableStats,
  values: (views, actor) =>
    Object.fromEntries(
      editableStats(views, actor).map(({ id, value }) => [id.replace(' ', ''), value]),
    ),

  sheet(views, actor) {
    const ranger = views.get(Ranger, actor);
    if (!ranger) return undefined;
    const ratings = Object.fromEntries(ATTRIBUTES.map((name, n) => [name, ranger.ratings[n]]));
    return {
      look: ranger.look,
      ratings,
      talents: ranger.talents,
      portrait: ranger.portrait ?? undefined,
    };
  },

  figure(views, actor) {
    const ranger = views.get(Ranger, actor);
    if (!ranger)
      return figureOnSide(views, actor, foeFigure(sure(views.get(Extra, actor)).art, 'figure'));
    const colour = RANGER_COLOURS[LOOK_COLOURS[ranger.look]];
    const figure = { art: portraitOf(ranger), colour, emblem: null, form: 'Ranger' };
    return characterOnSide(views, actor, figure, FOE_COLOUR);
  },
};
