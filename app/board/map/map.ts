import type { Seat } from '#shared/client/index.ts';
import { boxAround, clamp, extentOf } from '#shared/geometry/box.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import { toPixel } from '#shared/table/map/scenes/alignment.ts';
import {
  type PictureView,
  TILE,
  type Tile,
  tiledPicture,
  topLevel,
} from '#shared/table/map/scenes/picture.ts';
import { gridOf, Scene } from '#shared/table/map/scenes/scene.ts';
import type { Board } from '../board-context.ts';
import { camera, cutTo, toMap, toScreen, useCamera } from '../camera/camera.ts';
import { trackViewport } from '../camera/follow.ts';
import { initialView } from '../camera/initial-view.ts';
import type { CanvasContext } from '../canvas/context.ts';
import { toDevicePixel } from '../canvas/context.ts';
import { paintBuiltIn, prepareBuiltIn } from './built-in.ts';
import { paintGrid } from './grid-lines.ts';
import { cornersOf, isLost, overviewOf, tilesOf } from './tiles.ts';

/** On a very large screen, a coarser level is drawn rather than more tiles than this. */
const MOST_IN_VIEW = 64;

/** The level whose pixels are nearest in size to the screen's. */
function levelInView(picture: PictureView): number {
  const shrunk = picture.pixelsPerCell / (camera().scale * devicePixelRatio);
  let level = clamp(Math.round(Math.log2(shrunk)), 0, topLevel(picture));
  while (tilesInView(picture, level).length > MOST_IN_VIEW) level++;
  return level;
}

/** Starts loading the stage's map before the board exists. `surface` stands where the board will. */
export function prepareMap(seat: Seat, surface: HTMLElement): void {
  const scene = seat.views.get(Scene, tableOf(seat.views).stage);
  if (!scene) return;
  const grid = gridOf(seat.views, scene.id);
  if (scene.picture) prepareBuiltIn(scene.picture, grid);
  const picture = tiledPicture(seat.views, scene.id);
  if (!picture) return;
  const stop = trackViewport(surface);
  useCamera.setState({ extent: extentOf(grid) });
  cutTo(initialView(seat.views, scene.id));
  stop();
  // A stream has layouts and a camera of its own.
  const sharp = seat.viewer.role === 'spectator' ? [] : tilesInView(picture, levelInView(picture));
  tilesOf(seat).want(picture, [overviewOf(picture), ...sharp]);
}

/** Draws nothing and answers false if the server has lost the picture. */
function paintTiles(context: CanvasContext, board: Board, picture: PictureView): boolean {
  const tiles = tilesOf(board.seat);
  const top = topLevel(picture);
  const sharp = levelInView(picture);
  const wanted = tilesInView(picture, sharp);
  // The overview is asked for even when lost, because the file may be uploaded again.
  tiles.want(picture, [overviewOf(picture), ...(isLost(picture) ? [] : wanted)]);
  if (isLost(picture)) return false;

  // Cached coarser tiles fill in for those that are still loading.
  const complete = wanted.every((tile) => tiles.get(picture, tile));

  for (let level = complete ? sharp : top; level >= sharp; level--) {
    for (const tile of tilesInView(picture, level)) {
      const bitmap = tiles.get(picture, tile);
      if (!bitmap) continue;
      // Edges on whole pixels leave no seams.
      const { left, top, right, bottom } = boxAround(
        cornersOf(picture, tile).map((at) => toScreen(at)),
      );
      const [x, y] = [toDevicePixel(left), toDevicePixel(top)];
      context.drawImage(bitmap, x, y, toDevicePixel(right) - x, toDevicePixel(bottom) - y);
    }
  }
  return true;
}

function tilesInView(picture: PictureView, level: number): Tile[] {
  const { width, height } = camera();
  const from = toPixel(picture, toMap({ x: 0, y: 0 }));
  const to = toPixel(picture, toMap({ x: width, y: height }));
  const side = TILE * 2 ** level;
  const first = (at: number) => Math.max(0, Math.floor(at / side));
  const tiles: Tile[] = [];
  for (let row = first(from.y); row * side < Math.min(to.y, picture.height); row++) {
    for (let column = first(from.x); column * side < Math.min(to.x, picture.width); column++)
      tiles.push({ level, column, row });
  }
  return tiles;
}

const BARE_GROUND = '#5b6478';

export function paintMap(context: CanvasContext, board: Board, aligning: boolean): void {
  const { seat, scene, grid } = board;
  const { x, y, scale } = camera();
  const picture = tiledPicture(seat.views, scene.id);
  if (!picture && scene.picture) paintBuiltIn(context, grid, scene.picture);
  else if (!(picture && paintTiles(context, board, picture))) {
    context.fillStyle = BARE_GROUND;
    context.fillRect(x, y, grid.width * scale, grid.height * scale);
  }

  // The alignment tool draws a grid of its own.
  if (picture && aligning) return;
  paintGrid(context, grid, scene);
}
