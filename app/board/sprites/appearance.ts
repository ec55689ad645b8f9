import { fullness, type HealthView } from '#shared/table/combat/health/health.ts';
import type { Side } from '#shared/table/core/actors/actor.ts';
import type { Figure } from '#shared/table/core/table/system.ts';
import type { TokenSettings } from '#shared/table/map/tokens/settings.ts';
import { FEET, inUnit } from '#shared/table/map/units.ts';

/** All that goes into a token's picture. Tokens with the same `key` share a bitmap. */
export type Appearance = ReturnType<typeof appearanceOf>;

export function appearanceOf(
  { art, colour, emblem }: Figure,
  { size, hidden, side }: { size: number; hidden: boolean; side: Side },
  health: HealthView | undefined,
  conditions: readonly string[] = [],
  settings?: TokenSettings,
  unit = FEET,
) {
  const appearance = {
    art,
    colour,
    emblem,
    size,
    hidden,
    side,
    down: health?.band === 'down',
    fullness: health && fullness(health),
    hp: health?.points?.hp,
    conditions,
    height: settings?.height ?? 0,
    shownHeight: inUnit(unit, settings?.height ?? 0),
  };
  // An aura is painted apart from the bitmap.
  return { ...appearance, key: JSON.stringify(Object.values(appearance)), aura: settings?.aura };
}
