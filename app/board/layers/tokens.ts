import { useFocus } from '#app/table/focus.ts';
import { percent } from '#shared/dice/odds.ts';
import type { Point } from '#shared/grid/grid.ts';
import type { Target } from '#shared/table/actions/offers.ts';
import type { BoardState } from '../board-state.ts';
import { holds } from '../camera/box.ts';
import { camera, toScreen } from '../camera/camera.ts';
import { paintFace, radiusOf } from '../sprites/face.ts';
import { paintNameplate } from '../sprites/nameplate.ts';
import type { Sprite } from '../sprites/sprites.ts';
import { circle, faded, fill, INK, type Pen, strokeEdged, tag } from './pen.ts';

/** In passes, so that no token covers another's name or odds. */
function paintTokens(pen: Pen, board: BoardState, sprites: Iterable<Sprite>): void {
  const { bitmaps, prospects } = board;
  const { width, height, scale } = camera();
  const screen = { left: 0, top: 0, right: width, bottom: height };
  const selected = new Set(useFocus.getState().selected);
  const shown: { sprite: Sprite; at: Point; target: Target | undefined }[] = [];
  for (const sprite of sprites) {
    const at = toScreen(sprite.at);
    if (!holds(screen, at, sprite.look.size * scale)) continue;
    shown.push({ sprite, at, target: prospects.targets.get(sprite.token.id) });
  }
  shown.sort((a, b) => Number(b.sprite.look.down) - Number(a.sprite.look.down));

  for (const { sprite, at, target } of shown) {
    const radius = radiusOf(sprite.look.size);
    if (sprite.acting) paintSpotlight(pen, at, radius);
    if (target && !target.objection) paintRing(pen, at, radius, INK.danger);
    else if (selected.has(sprite.token.id)) paintRing(pen, at, radius, INK.text);
    paintFace(pen, bitmaps, sprite.look, at, Boolean(target?.objection));
  }
  for (const { sprite, at } of shown) paintNameplate(pen, bitmaps, sprite, at);
  for (const { sprite, at, target } of shown) {
    const top = { x: at.x, y: at.y - radiusOf(sprite.look.size) };
    if (target && !target.objection) paintOdds(pen, target, top);
    else if (sprite.acting) paintPointer(pen, top);
  }
}

export const paintResting = (pen: Pen, board: BoardState) =>
  paintTokens(pen, board, board.sprites.resting());

export const paintMoving = (pen: Pen, board: BoardState) =>
  paintTokens(pen, board, board.sprites.advance());

/** Where other people are holding tokens. */
export function paintGhosts(pen: Pen, { sprites, bitmaps, grid, moves }: BoardState): void {
  faded(pen, 0.6, () => {
    for (const { token, to: cell } of moves.ghosts()) {
      const look = sprites.get(token)?.look;
      if (look) paintFace(pen, bitmaps, look, toScreen(grid.centreOf({ cell, size: look.size })));
    }
  });
}

function paintRing(pen: Pen, at: Point, radius: number, colour: string): void {
  circle(pen, at, radius + 3.5);
  strokeEdged(pen, colour, 3);
}

function paintSpotlight(pen: Pen, at: Point, radius: number): void {
  const glow = pen.createRadialGradient(at.x, at.y, radius, at.x, at.y, radius * 1.55);
  glow.addColorStop(0, INK.warning);
  glow.addColorStop(1, `${INK.warning}00`);
  circle(pen, at, radius * 1.55);
  fill(pen, glow);
}

function paintPointer(pen: Pen, { x, y }: Point): void {
  const size = Math.max(5, camera().scale / 8);
  pen.beginPath();
  pen.moveTo(x, y + size / 3);
  pen.lineTo(x - size, y - size);
  pen.lineTo(x + size, y - size);
  pen.closePath();
  strokeEdged(pen, INK.warning, 1);
  fill(pen, INK.warning);
}

function paintOdds(pen: Pen, { chance, damage }: Target, { x, y }: Point): void {
  const lines = [
    ...(chance === undefined ? [] : [percent(chance)]),
    ...(damage === undefined ? [] : [`${damage.toFixed(1)} dmg`]),
  ];
  if (lines.length > 0) tag(pen, lines, { x, y: y + 9 }, INK.danger, 11);
}
