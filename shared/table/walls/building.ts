import { sum } from '../../dice/die.ts';
import { type Refusal, refuse } from '../../engine/result.ts';
import { boxOf, type District, districtsUnder } from '../../geometry/district.ts';
import { clipped, type Segment, spanInside } from '../../geometry/segment.ts';
import type { Grid } from '../../grid/grid.ts';
import { districtId, gridOf, type SceneId } from '../scenes/scene.ts';
import type { Play } from '../system.ts';
import { MARGIN } from './known-walls.ts';
import { endsOf, type Wall, Walls, wallsIn } from './wall.ts';

/** The most walls in a scene, counting one that crosses several districts once for each. */
export const MOST_WALLS = 60_000;

/** The part of a wall that is on the map or at its edge, if any of it is. */
export function trimmed(
  wall: Wall,
  { width, height }: Pick<Grid, 'width' | 'height'>,
): Wall | undefined {
  return clipped(wall, { left: 0, top: 0, right: width, bottom: height });
}

/** Takes down some walls and puts up others. One put up where another stands replaces it. */
export function rebuild(
  play: Play,
  scene: SceneId,
  down: readonly Segment[],
  up: readonly Wall[],
): Refusal | undefined {
  const { tx } = play;
  const grid = gridOf(play.truth, scene);
  const works = new Map<string, { district: District; down: Set<string>; up: Map<string, Wall> }>();
  const worksFor = (segment: Segment) =>
    districtsNear(segment, grid).map((district) => {
      const id = districtId(scene, district);
      const work = works.get(id) ?? {
        district,
        down: new Set<string>(),
        up: new Map<string, Wall>(),
      };
      works.set(id, work);
      return work;
    });

  for (const segment of down) for (const work of worksFor(segment)) work.down.add(endsOf(segment));
  let listed = 0;
  for (const wall of up.map((one) => trimmed(one, grid)).filter((one) => one !== undefined)) {
    for (const work of worksFor(wall)) {
      work.up.set(endsOf(wall), wall);
      if (++listed > MOST_WALLS) return TOO_MANY;
    }
  }
  for (const [id, { district, down, up }] of works) {
    const standing = tx
      .get(Walls, id)
      ?.walls.filter((wall) => !down.has(endsOf(wall)) && !up.has(endsOf(wall)));
    const walls = [...(standing ?? []), ...up.values()];
    if (walls.length > 0) tx.put(Walls, { id, scene, ...district, walls });
    else tx.remove(Walls, id);
  }
  return sum(tx.find(wallsIn, scene).map(({ walls }) => walls.length)) > MOST_WALLS
    ? TOO_MANY
    : undefined;
}

export const TOO_MANY = refuse(
  `A scene holds at most ${MOST_WALLS.toLocaleString('en')} lengths of wall.`,
);

/** The districts that list a wall. */
export function districtsNear(
  segment: Segment,
  { width, height }: Pick<Grid, 'width' | 'height'>,
): District[] {
  const [x1, y1, x2, y2] = segment;
  return districtsUnder({
    left: Math.min(x1, x2) - MARGIN,
    top: Math.min(y1, y2) - MARGIN,
    right: Math.min(width, Math.max(x1, x2)) + MARGIN,
    bottom: Math.min(height, Math.max(y1, y2)) + MARGIN,
  }).filter((district) => spanInside(segment, boxOf(district, MARGIN)));
}
