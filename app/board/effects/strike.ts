import type { Entry } from '#shared/engine/entry.ts';
import type { Views } from '#shared/engine/kind.ts';
import type { Point } from '#shared/grid/grid.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import { tokenOf } from '#shared/table/map/tokens/token.ts';
import type { Board } from '../board-context.ts';

/** A crowd's attacks past this many show only as numbers. */
const MOST_STRIKES = 16;

export interface Body extends Point {
  /** In cells. */
  readonly size: number;
  readonly colour: string;
}

/** One attack or other damage, as the board draws it. */
export interface Strike {
  readonly target: Body;
  /** The leader first. Empty for a hazard, and for an attacker whom the viewer cannot see. */
  readonly attackers: readonly Body[];
  readonly ranged: boolean;
  readonly result: 'miss' | 'blocked' | 'hit' | 'critical';
}

/** The strikes in some new log entries. Every place comes from a token that the viewer sees. */
export function strikesIn(
  entries: readonly Entry[],
  views: Views,
  { scene, grid, rules }: Pick<Board, 'scene' | 'grid' | 'rules'>,
): Strike[] {
  function bodyOf(actor: ActorId): Body[] {
    const token = tokenOf(views, actor);
    if (token?.scene !== scene.id) return [];
    const { colour } = rules.figure(views, actor);
    return [{ ...grid.centreOf(token), size: token.size, colour }];
  }
  const strikes = entries.flatMap(({ amends, helpers = [], impacts = [] }) =>
    impacts.flatMap(({ on, type, amount, attack }): Strike[] => {
      if (amends || (type !== 'damage' && type !== 'miss')) return [];
      const landed = attack?.perfect ? 'critical' : 'hit';
      return bodyOf(on).map((target) => ({
        target,
        attackers: attack ? [attack.by, ...helpers].flatMap(bodyOf) : [],
        ranged: attack?.ranged ?? false,
        result: type === 'miss' ? 'miss' : amount === 0 ? 'blocked' : landed,
      }));
    }),
  );
  return strikes.slice(0, MOST_STRIKES);
}
