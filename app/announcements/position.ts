import type { Views } from '#shared/engine/kind.ts';
import type { Footprint, Grid } from '#shared/grid/grid.ts';
import { listed } from '#shared/table/core/table/wording.ts';
import { gridOf } from '#shared/table/map/scenes/scene.ts';
import { measureIn } from '#shared/table/map/tokens/range.ts';
import { type TokenView, tokensIn } from '#shared/table/map/tokens/token.ts';
import { distanceText, FEET } from '#shared/table/map/units.ts';

const DIRECTIONS = 'east south-east south south-west west north-west north north-east'.split(' ');

/** "15 ft north-east", with the top of the map as north. */
export function bearing(grid: Grid, from: Footprint, to: Footprint, unit = FEET): string {
  const length = grid.distance(from, to);
  if (length === 0) return 'on the same spot';
  const [a, b] = [grid.centreOf(from), grid.centreOf(to)];
  const eighths = Math.round(Math.atan2(b.y - a.y, b.x - a.x) / (Math.PI / 4));
  return `${distanceText(unit, grid.feet(length))} ${DIRECTIONS.at(eighths)}`;
}

type Place = Footprint & Pick<TokenView, 'scene'> & Partial<Pick<TokenView, 'id'>>;

/** "Column 4, row 7, next to Otto." */
export const describePosition = (views: Views, here: Place): string =>
  `Column ${here.cell.x + 1}, row ${here.cell.y + 1}${describeNeighbours(views, here)}.`;

/** ", next to Otto", or nothing. */
export function describeNeighbours(views: Views, here: Place): string {
  const grid = gridOf(views, here.scene);
  const measure = measureIn(views, here.scene);
  const near = views
    .find(tokensIn, here.scene)
    .filter((other) => other.id !== here.id && grid.adjacent(here, other))
    .filter((other) => !measure(here, other).barrier);
  const company = (word: string, those: TokenView[]) =>
    those.length > 0 ? `, ${word} ${listed(those.map(({ name }) => name))}` : '';
  const under = near.filter((other) => grid.distance(here, other) === 0);
  const beside = near.filter((other) => !under.includes(other));
  return company('on', under) + company('next to', beside);
}
