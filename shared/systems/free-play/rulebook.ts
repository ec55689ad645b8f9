import { sure } from '../../engine/kind.ts';
import type { Foe } from '../../table/combat/bestiary/bestiary.ts';
import { isUnique } from '../../table/combat/bestiary/member.ts';
import { FOE_COLOUR, figureOnSide } from '../../table/combat/sides/side.ts';
import { isInParty } from '../../table/core/actors/actor.ts';
import type { Rulebook } from '../../table/core/table/system.ts';
import { FREE_PACE } from '../../table/map/rules.ts';
import { FEET } from '../../table/map/units.ts';
import { readUnit, rulingsOf } from './house-rules.ts';
import { colouredBars, maximumStat, rollValuesOf, Sheet, statsOf } from './sheet.ts';
import { chosenOrder } from './turns.ts';

/** The one bar that a figure starts with. */
export const FIRST_BAR = 'HP';

const figure = (name: string, art: string, max: number): Foe => ({
  id: name.toLowerCase(),
  name,
  art: `/art/${art}.svg`,
  group: 'Starting points',
  numbers: [maximumStat(FIRST_BAR, max)],
  gimmick: null,
  suggested: 1,
  count: 1,
  squad: false,
  size: 1,
});

const FIGURES = [
  figure('Guard', 'cast/officer', 10),
  figure('Robot', 'cast/robot', 15),
  figure('Creature', 'high-point/alien', 20),
];

export const freePlayRules: Rulebook = {
  id: 'free-play',
  name: 'Free play',
  character: { one: 'character', a: 'a character', many: 'characters' },
  features: [],
  turns: chosenOrder,
  foes: () => FIGURES,
  isVillain: isUnique,
  actions: () => [],
  pace: () => FREE_PACE,
  unit: (views) => readUnit(rulingsOf(views).cell) ?? FEET,

  editableStats(views, actor) {
    const sheet = views.get(Sheet, actor);
    return sheet ? statsOf(sheet) : [];
  },

  values(views, actor) {
    const sheet = views.get(Sheet, actor);
    return sheet ? rollValuesOf(sheet) : {};
  },

  sheet(views, actor) {
    const sheet = views.get(Sheet, actor);
    return (
      sheet && { art: sheet.art, colour: sheet.colour, bars: sheet.bars, values: sheet.values }
    );
  },

  figure(views, actor) {
    const sheet = sure(views.get(Sheet, actor));
    const { art, colour } = sheet;
    const own = { art, colour, emblem: null, form: '', bars: colouredBars(sheet) };
    if (isInParty(views, actor)) return own;
    return figureOnSide(views, actor, { ...own, colour: FOE_COLOUR, form: 'Figure' });
  },
};
