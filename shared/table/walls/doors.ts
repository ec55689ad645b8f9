import type { Views } from '../../engine/kind.ts';
import { districtsUnder } from '../../geometry/district.ts';
import { distanceTo } from '../../geometry/segment.ts';
import type { Point } from '../../grid/grid.ts';
import { districtId, gridOf, type SceneId } from '../scenes/scene.ts';
import { whyStill } from '../tokens/movement.ts';
import type { TokenView } from '../tokens/token.ts';
import { type Wall, Walls, type WallType } from './wall.ts';

/** A point this near a door means that door. */
const AIM = 0.25;
/** From the middle of a cell beside a door, or diagonally beside it. */
const ARM = 1.2;

/** The door of one of these types that a point is on. */
export function doorAt(
  views: Views,
  scene: SceneId,
  at: Point,
  types: readonly WallType[],
): Wall | undefined {
  // A door on a district's edge may be known only from the other side.
  return districtsUnder({
    left: at.x - AIM,
    top: at.y - AIM,
    right: at.x + AIM,
    bottom: at.y + AIM,
  })
    .flatMap((district) => views.get(Walls, districtId(scene, district))?.walls ?? [])
    .filter((wall) => types.includes(wall[4]) && distanceTo(wall, at) <= AIM)
    .sort((a, b) => distanceTo(a, at) - distanceTo(b, at))[0];
}

/** Why a token cannot work a door just now, if it cannot. */
export function whyNoHand(views: Views, token: TokenView, door: Wall): string | undefined {
  const grid = gridOf(views, token.scene);
  const beside = grid
    .cellsOf(token)
    .some((cell) => distanceTo(door, grid.centreOf({ cell, size: 1 })) <= ARM);
  return (
    whyStill(views, token) ?? (beside ? undefined : `${token.name} must stand next to the door.`)
  );
}
