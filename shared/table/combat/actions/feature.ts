import { z } from 'zod';
import { asId } from '../../../engine/id.ts';
import { sure } from '../../../engine/kind.ts';
import { refuse } from '../../../engine/result.ts';
import { sameCell } from '../../../grid/grid.ts';
import { Actor, nameOf } from '../../core/actors/actor.ts';
import { checkControl, checkRule } from '../../core/seats/permission.ts';
import {
  actorField,
  cellField,
  command,
  GM,
  SEATED,
  waiveField,
} from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import { objectsField } from '../../map/objects/feature.ts';
import { gapBetween, isNear, whyBarred } from '../../map/tokens/range.ts';
import { NO_SUCH_TOKEN, Token } from '../../map/tokens/token.ts';
import { actorsOf, shrunkSquads } from '../fight/fight.ts';
import { checkTargets } from '../stunts/feature.ts';
import { targetsAmong } from '../stunts/targets.ts';
import { ActorGimmick, gimmickOf, performGimmick, whyNoGimmick } from './gimmick.ts';
import { actionOf } from './offers.ts';

export const actionsFeature = {
  kinds: [ActorGimmick],
  /** A gimmick goes with its actor, or with the last member of its squad. */
  reconcile(play) {
    const { tx } = play;
    for (const id of [...play.touched(ActorGimmick), ...shrunkSquads(tx)])
      if (actorsOf(tx, id).length === 0) tx.remove(ActorGimmick, id);
  },
  changeSide({ tx }, id) {
    const squad = tx.get(Actor, id)?.squad;
    const shared = squad && tx.get(ActorGimmick, squad);
    if (shared && !tx.get(ActorGimmick, id)) tx.put(ActorGimmick, { ...shared, id });
  },
  copyActor({ tx }, actor, ids) {
    const squad = tx.get(Actor, actor)?.squad;
    const shared = squad && tx.get(ActorGimmick, squad);
    if (shared) tx.put(ActorGimmick, { ...shared, id: asId<'squad'>(sure(ids.get(squad))) });
  },
  commands: [
    command({
      type: 'gimmick.use',
      input: z.object({
        actor: actorField,
        gimmick: z.int().min(0).default(0),
        objects: objectsField,
        waive: waiveField,
      }),
      roles: GM,
      undo: 'a gimmick',
      run(play, { actor, gimmick: n, objects, waive }) {
        const { seen } = play;
        if (!seen.get(Actor, actor)) return NO_SUCH_TOKEN;
        const gimmick = gimmickOf(seen, actor, n);
        if (!gimmick)
          return refuse(`${nameOf(seen, actor)} has no ${n > 0 ? 'such ' : ''}gimmick.`, 'actor');
        const targets = targetsAmong(seen, objects);
        const far = targets.actors.find(
          (id) => id !== actor && !isNear(seen, actor, id, gimmick.feet),
        );
        const objection =
          whyNoGimmick(seen, actor, gimmick) ??
          (far && `${nameOf(seen, far)} is out of reach of ${gimmick.name}.`);
        return (
          checkTargets(targets) ??
          checkRule(play, objection, waive) ??
          void performGimmick(play, gimmick, actor, targets)
        );
      },
    }),

    command({
      type: 'actor.act',
      input: z.object({
        actor: actorField,
        action: z.string().max(64),
        target: actorField.optional(),
        cell: cellField.optional(),
        waive: waiveField,
      }),
      roles: SEATED,
      undo: 'an action',
      stepType: 'action',
      run(play, { actor, action: id, target, cell, waive }) {
        const refusal = checkControl(play, actor);
        if (refusal) return refusal;
        const action = actionOf(play.rules, play.seen, actor, id);
        if (!action) return refuse('They cannot do that now.', 'action');
        if (action.cells) {
          if (!cell || !action.cells().some((legal) => sameCell(legal, cell))) {
            return refuse(`Pick one of the shaded cells for ${action.label}.`, 'cell');
          }
          return checkRule(play, action.objection, waive) ?? void action.perform(play, cell);
        }
        if (!action.aim)
          return checkRule(play, action.objection, waive) ?? void action.perform(play);

        if (target === undefined) return refuse(`${action.label} needs a target.`, 'target');
        const token = play.seen.get(Token, target);
        if (!token) return NO_SUCH_TOKEN;
        const aim = action.aim(target);
        if (!aim) return refuse(`${token.name} is no target for ${action.label}.`, 'target');
        // Under painted fog there may be a wall between two who can both be seen.
        const gap = gapBetween(play.truth, actor, target);
        const objection =
          action.objection ?? aim.objection ?? (gap && whyBarred(gap, action.range));
        return checkRule(play, objection, waive) ?? void action.perform(play, target);
      },
    }),
  ],
} as const satisfies Feature;
