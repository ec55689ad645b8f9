import type { Views } from '../../engine/kind.ts';
import type { SeatId, Viewer } from '../../engine/viewer.ts';
import { Actor, type ActorId, actorsOnSide, fullName } from '../actors/actor.ts';
import { ownActor, Seat } from '../seats/seat.ts';
import type { Rulebook } from '../system.ts';
import type { Named } from './names.ts';

/** All that a typed line may refer to, from the typist's own views. */
export interface Company {
  readonly isGm: boolean;
  /** Each seat, once for every name that it answers to. */
  readonly listeners: readonly Named<SeatId>[];
  /** Whom the GM may speak as. A hidden enemy is listed so that the refusal can say why. */
  readonly voices: readonly Named<ActorId>[];
  readonly hidden: readonly ActorId[];
  readonly values: Readonly<Record<string, number>>;
}

export function companyOf(rules: Rulebook, views: Views, viewer: Viewer): Company {
  const isGm = viewer.role === 'gm';
  const own = ownActor(views, viewer);
  const foes = isGm ? views.find(actorsOnSide, 'foes') : [];
  const listeners = views.all(Seat).flatMap(({ id, name, role, actor }) => {
    const character = actor && views.get(Actor, actor);
    const names = new Set([
      name,
      role === 'gm' ? 'GM' : name,
      character ? fullName(character) : name,
    ]);
    // Only the GM answers to “gm”, whatever a player calls themselves.
    return [...names]
      .filter((one) => role === 'gm' || one.normalize('NFKC').toLowerCase() !== 'gm')
      .map((one) => ({ who: id, name: one }));
  });
  const known = foes.filter((foe) => foe.known);
  // A hidden namesake must not make a visible enemy's name ambiguous.
  const hidden = foes.filter((foe) => !foe.known && !known.some(({ name }) => name === foe.name));
  return {
    isGm,
    listeners,
    voices: [...known, ...hidden].map((foe) => ({ who: foe.id, name: fullName(foe) })),
    hidden: hidden.map(({ id }) => id),
    values: (own && rules.values?.(views, own)) ?? {},
  };
}
