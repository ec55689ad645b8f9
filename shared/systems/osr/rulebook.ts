import { sure } from '../../engine/kind.ts';
import { FOE_COLOUR } from '../../rangers/colours.ts';
import { foeFigure, rangerFigure } from '../../rangers/looks.ts';
import { MORPH_CUE, VISOR_FEET } from '../../rangers/morphing.ts';
import { isUnique } from '../../table/combat/bestiary/member.ts';
import { hasCondition } from '../../table/combat/conditions/condition.ts';
import { withHealth } from '../../table/combat/health/health.ts';
import { characterOnSide, figureOnSide } from '../../table/combat/sides/side.ts';
import type { Rulebook } from '../../table/core/table/system.ts';
import { abilityActions } from './abilities/actions.ts';
import { attackAction } from './combat/attacking.ts';
import { cannonActions } from './combat/cannon.ts';
import { attacksOf } from './combat/fighter.ts';
import { CONFUSED, INVISIBLE, PRONE } from './conditions.ts';
import { foesFor } from './enemies/bestiary.ts';
import { Enemy, enemyStats } from './enemies/enemy.ts';
import { rulingsOf } from './house-rules.ts';
import { BERSERK } from './rangers/flaws.ts';
import { morphAction } from './rangers/morphing.ts';
import { Ranger } from './rangers/ranger.ts';
import { rangerStats, sheetValues } from './rangers/stats.ts';
import { fixedOrder } from './turns/initiative.ts';

export const osrRules: Rulebook = {
  id: 'osr',
  name: 'OSR Rangers',
  character: { one: 'ranger', a: 'a ranger', many: 'rangers' },
  features: ['damage', 'bots'],
  cues: [MORPH_CUE],
  turns: fixedOrder,
  foes: foesFor,
  conditions: [PRONE, CONFUSED, INVISIBLE, BERSERK],
  editableStats: (views, actor) => [...rangerStats(views, actor), ...enemyStats(views, actor)],
  values: sheetValues,
  sheet: (views, actor) => withHealth(views, views.get(Ranger, actor)),

  figure(views, actor) {
    const ranger = views.get(Ranger, actor);
    if (ranger) return characterOnSide(views, actor, rangerFigure(ranger), FOE_COLOUR);
    const { art, rank } = sure(views.get(Enemy, actor));
    return figureOnSide(views, actor, foeFigure(art, rank));
  },

  isVillain: (views, actor) =>
    views.get(Enemy, actor)?.rank === 'monster' || isUnique(views, actor),

  pace(views, actor) {
    const speed = views.get(Enemy, actor)?.speed ?? rulingsOf(views).speedFeet;
    return { feet: hasCondition(views, actor, PRONE.name) ? 0 : speed, per: 'turn' };
  },

  nightVision: (views, actor) => (views.get(Ranger, actor)?.morphed ? VISOR_FEET : 0),

  actions(views, actor) {
    const attacks = attacksOf(views, actor).map((attack) => attackAction(views, actor, attack));
    const ranger = views.get(Ranger, actor);
    if (!ranger) return attacks;
    return [
      morphAction(views, ranger),
      ...attacks,
      ...abilityActions(views, ranger),
      ...cannonActions(views, ranger),
    ];
  },
};
