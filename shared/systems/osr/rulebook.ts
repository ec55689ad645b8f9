import { sure } from '../../engine/kind.ts';
import { foeFigure, rangerFigure } from '../../table/actors/figure.ts';
import type { Rulebook } from '../../table/system.ts';
import { foesFor } from './enemies/bestiary.ts';
import { enemyDials } from './enemies/dials.ts';
import { Enemy } from './enemies/enemy.ts';
import { rulingsOf } from './house-rules.ts';
import { Ranger } from './rangers/ranger.ts';
import { fixedOrder } from './turns/initiative.ts';

export const osrRules: Rulebook = {
  id: 'osr',
  name: 'OSR Rangers',
  turns: fixedOrder,
  foes: foesFor,
  dials: (views, actor) => [...enemyDials(views, actor)],

  figure(views, actor) {
    const ranger = views.get(Ranger, actor);
    if (ranger) return rangerFigure(ranger);
    const { art, rank } = sure(views.get(Enemy, actor));
    return foeFigure(art, rank);
  },

  pace: (views, actor) => ({
    feet: views.get(Enemy, actor)?.speed ?? rulingsOf(views).speedFeet,
    per: 'turn',
  }),

  actions: () => [],
};
