import type { Kind, Views } from '../../../engine/kind.ts';
import { Actor, type ActorId, knows } from '../../core/actors/actor.ts';

/** Hit points, for the games that have them. */
export interface Health {
  readonly id: ActorId;
  readonly hp: number;
  readonly max: number;
  /** Whether players see the numbers, and not only the band. */
  readonly disclosed: boolean;
}

export const MOST_HP = 99_999;

export type Band = 'unhurt' | 'scratched' | 'hurt' | 'reeling' | 'down';

export interface HealthView {
  readonly id: ActorId;
  readonly band: Band;
  readonly points: { readonly hp: number; readonly max: number } | null;
  readonly disclosed: boolean;
}

export const Health: Kind<'health', Health, HealthView> = {
  name: 'health',
  view({ id, hp, max, disclosed: shown }, viewer, world) {
    if (!knows(world, viewer, id)) return undefined;
    const disclosed = shown || world.get(Actor, id)?.side === 'party';
    const points = disclosed || viewer.role === 'gm' ? { hp, max } : null;
    return { id, band: bandOf(hp, max), points, disclosed };
  },
};

function bandOf(hp: number, max: number): Band {
  if (hp === 0) return 'down';
  if (3 * hp <= max) return 'reeling';
  if (3 * hp <= 2 * max) return 'hurt';
  return hp < max ? 'scratched' : 'unhurt';
}

/** Reads "-5" as damage and "+3" as healing. A number with no sign could mean either, and is not read. */
export function readHpChange(typed: string): number | undefined {
  const text = typed
    .normalize('NFKC')
    .replace(/\s/g, '')
    .replace(/^\p{Dash}/u, '-');
  return /^[+-]\d+$/.test(text) ? Number(text) : undefined;
}

/** How full to draw the bar: exactly, or as far as the band tells. */
export function fullness({ band, points }: HealthView): number {
  if (points) return points.hp / points.max;
  return { unhurt: 1, scratched: 0.83, hurt: 0.5, reeling: 0.2, down: 0 }[band];
}

export const isDown = (views: Views, actor: ActorId): boolean =>
  views.get(Health, actor)?.band === 'down';

/** The HP that an actor lacks. */
export function woundsOf(views: Views, actor: ActorId): number {
  const points = views.get(Health, actor)?.points;
  return points ? points.max - points.hp : 0;
}

/** The `sheet` of a game whose character is one record and its hit points. */
export function withHealth(views: Views, record: { readonly id: ActorId } | undefined) {
  if (!record) return undefined;
  const { id, ...sheet } = record;
  const health = views.get(Health, id)?.points;
  return health ? { health, ...sheet } : undefined;
}
