import { percent } from '#shared/dice/odds.ts';
import { clamp, holds } from '#shared/geometry/box.ts';
import type { Point } from '#shared/grid/grid.ts';
import type { Target } from '#shared/table/combat/actions/offers.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import type { Scene } from '#shared/table/map/scenes/scene.ts';
import { camera, toScreen } from '../camera/camera.ts';
import type { Bitmaps } from '../canvas/bitmaps.ts';
import {
  type CanvasContext,
  COLOUR,
  circle,
  fill,
  stroke,
  strokeEdged,
  textFont,
  write,
} from '../canvas/context.ts';
import type { Appearance } from '../sprites/appearance.ts';
import { paintFace, radiusOf } from '../sprites/face.ts';
import { paintNameplate } from '../sprites/nameplate.ts';
import { byHeight, type Sprite } from './sprites.ts';

/** In a narrower cell, a target's odds leave out the damage. */
const LEAST_DAMAGE_SCALE = 52;

interface Setting {
  readonly scene: Scene;
  readonly bitmaps: Bitmaps;
  readonly selected: ReadonlySet<ActorId>;
  readonly targets: ReadonlyMap<ActorId, Target>;
  readonly shortNames: ReadonlyMap<string, string>;
}

/** Sprites from back to front, less those that would be wholly covered. */
export function stack(sprites: readonly Sprite[]): Sprite[] {
  const spotOf = ({ at, token }: Sprite) => `${at.x},${at.y},${token.size}`;
  const sorted = sprites.toSorted(byHeight);
  const tops = new Set(new Map(sorted.map((sprite) => [spotOf(sprite), sprite])).values());
  return sorted.filter((sprite) => tops.has(sprite) || sprite.appearance.aura);
}

function inSight(sprites: readonly Sprite[], { targets }: Setting) {
  const { width, height, scale } = camera();
  const screen = { left: 0, top: 0, right: width, bottom: height };
  return sprites
    .map((sprite) => ({ sprite, at: toScreen(sprite.at), target: targets.get(sprite.token.id) }))
    .filter(({ sprite, at }) => holds(screen, at, sprite.token.size * scale));
}

const topOf = ({ appearance }: Sprite, { x, y }: Point): Point => ({
  x,
  y: y - radiusOf(appearance.size),
});

/** Paints back to front and in passes, so that no token covers another's name or odds. */
export function paintTokens(context: CanvasContext, sprites: readonly Sprite[], setting: Setting) {
  const { scene, bitmaps, selected, shortNames } = setting;
  const shown = inSight(sprites, setting);

  for (const { appearance, at } of sprites)
    if (appearance.aura) paintAura(context, appearance, toScreen(at), scene.feetPerCell);
  for (const { sprite, at, target } of shown) {
    const radius = radiusOf(sprite.appearance.size);
    if (sprite.acting) paintSpotlight(context, at, radius);
    if (target && !target.objection) paintRing(context, at, radius, COLOUR.danger);
    else if (selected.has(sprite.token.id)) paintRing(context, at, radius, COLOUR.text);
    else if (sprite.acting) paintRing(context, at, radius, COLOUR.warning);
    paintFace(context, bitmaps, sprite.appearance, at, Boolean(target?.objection));
  }
  for (const { sprite, at } of shown) if (sprite.acting) paintPointer(context, topOf(sprite, at));
  for (const { sprite, at } of shown)
    paintNameplate(context, bitmaps, sprite, at, shortNames.get(sprite.token.name));
  for (const { sprite, at, target } of shown)
    if (target && !target.objection)
      paintOdds(context, target, topOf(sprite, at), sprite.appearance.size);
}

/** `at` is the token's centre on the screen. Its aura may be in view though the token is not. */
function paintAura(
  context: CanvasContext,
  { aura, size }: Appearance,
  at: Point,
  feetPerCell: number,
): void {
  if (!aura) return;
  const { scale, width, height } = camera();
  const radius = (size / 2 + aura.feet / feetPerCell) * scale;
  if (at.x < -radius || at.y < -radius || at.x > width + radius || at.y > height + radius) return;
  circle(context, at, radius);
  fill(context, `${aura.colour}2e`);
  strokeEdged(context, aura.colour, 1.5);
}

function paintRing(context: CanvasContext, at: Point, radius: number, colour: string): void {
  circle(context, at, radius + 3.5);
  strokeEdged(context, colour, 3);
}

function paintSpotlight(context: CanvasContext, at: Point, radius: number): void {
  const glow = context.createRadialGradient(at.x, at.y, radius, at.x, at.y, radius * 1.55);
  glow.addColorStop(0, COLOUR.warning);
  glow.addColorStop(1, `${COLOUR.warning}00`);
  circle(context, at, radius * 1.55);
  fill(context, glow);
}

/** The pointer stays inside the cell, so it does not cover the name of the token above. */
function paintPointer(context: CanvasContext, { x, y }: Point): void {
  const size = Math.max(5, camera().scale / 8);
  context.beginPath();
  context.moveTo(x, y + size);
  context.lineTo(x - size, y - size / 3);
  context.lineTo(x + size, y - size / 3);
  context.closePath();
  strokeEdged(context, COLOUR.warning, 1);
  fill(context, COLOUR.warning);
}

/** One short line inside the target's own cell, so that it hides no neighbour. */
function paintOdds(
  context: CanvasContext,
  { chance, damage }: Target,
  { x, y }: Point,
  size: number,
): void {
  const roomy = camera().scale >= LEAST_DAMAGE_SCALE;
  const odds = [chance !== undefined && percent(chance), roomy && damage?.toFixed(1)];
  const line = odds.filter(Boolean).join(' · ');
  // A large token has room above its HP.
  if (line) paintTag(context, line, { x, y: y + (size > 1 ? 3 : 11) });
}

/** A label with its bottom centre at `foot`, shifted to stay on screen. */
function paintTag(context: CanvasContext, text: string, foot: Point): void {
  const [size, screen] = [10, camera().width];
  context.font = textFont(size);
  const width = Math.min(context.measureText(text).width + size, screen - 8);
  const height = size + 3 + size / 3;
  const onScreen = foot.x > 0 && foot.x < screen;
  const x = onScreen ? clamp(foot.x, width / 2 + 4, screen - width / 2 - 4) : foot.x;
  context.beginPath();
  context.roundRect(x - width / 2, foot.y - height, width, height, 6);
  fill(context, COLOUR.plate);
  stroke(context, COLOUR.danger, 1);
  write(context, text, { x, y: foot.y - height / 2 + 0.5 }, COLOUR.danger, width - 8);
}
