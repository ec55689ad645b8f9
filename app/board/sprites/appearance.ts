import { fullness, type HealthView } from '#shared/table/combat/health/health.ts';
import type { Side } from '#shared/table/core/actors/actor.ts';
import type { Figure } from '#shared/table/core/table/system.ts';
import type { TokenSettings } from '#shared/table/map/tokens/settings.ts';
import { FEET, inUnit } from '#shared/table/map/units.ts';
import { COLOUR } from '../canvas/context.ts';

/** All that goes into a token's picture. Tokens with the same `key` share a bitmap. */
export type Appearance = ReturnType<typeof appearanceOf>;

const BARS_ON_A_TOKEN = 2;

function healthBar(share: number): { share: number; colour: string } {
  if (share > 2 / 3) return { share, colour: COLOUR.success };
  return { share, colour: share > 1 / 3 ? COLOUR.warning : COLOUR.danger };
}

export function appearanceOf(
  { art, colour, emblem, bars = [] }: Figure,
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
    bars: health
      ? [healthBar(fullness(health))]
      : bars
          .slice(0, BARS_ON_A_TOKEN)
          .map((bar) => ({ share: bar.value / bar.max, colour: bar.colour })),
    points: health ? health.points?.hp : bars[0]?.value,
    conditions,
    height: settings?.height ?? 0,
    shownHeight: inUnit(unit, settings?.height ?? 0),
  };
  // An aura is painted apart from the bitmap.
  return { ...appearance, key: JSON.stringify(Object.values(appearance)), aura: settings?.aura };
}
