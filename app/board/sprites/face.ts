import type { Point } from '#shared/grid/grid.ts';
import { camera } from '../camera/camera.ts';
import { type Bitmaps, drawBitmap, sharpness, stamp } from '../layers/bitmaps.ts';
import { circle, fill, INK, type Pen, stroke, textFont, write } from '../layers/pen.ts';
import type { Look } from './look.ts';

/** A face is drawn on a square 100 units wide, about its middle. */
const RADIUS = 43;
const MIDDLE = { x: 0, y: 0 };
/** Steps of 3%: too fine to see, so that faces are stamped without scaling. */
const STEPS = 24;

/** A token's radius on the screen. */
export const radiusOf = (size: number) => (camera().scale * size * RADIUS) / 100;

export function paintFace(pen: Pen, bitmaps: Bitmaps, look: Look, at: Point, dim = false): void {
  const exact = sharpness(STEPS) * look.size;
  // A zoom would need new faces for every frame, so until it ends they are scaled.
  const pixels = camera().zooming ? sharpness(1) * look.size : exact;
  const face = bitmaps.get(`${look.key} ${pixels} ${dim}`, () =>
    drawBitmap(100, 100, pixels / 100, (sheet) => {
      sheet.translate(50, 50);
      drawFace(sheet, bitmaps, look);
      if (dim) veil(sheet, `${INK.dark}a0`);
    }),
  );
  stamp(pen, face, at.x, at.y, exact / pixels);
}

function drawFace(pen: Pen, bitmaps: Bitmaps, look: Look): void {
  pen.globalAlpha = look.hidden ? 0.6 : 1;
  circle(pen, { x: 0, y: 3 }, RADIUS + 3);
  fill(pen, '#0005');
  drawPortrait(pen, bitmaps, look);
  pen.globalAlpha = 1;

  circle(pen, MIDDLE, RADIUS - 2);
  if (look.hidden) pen.setLineDash([11, 7.4]);
  stroke(pen, INK.dark, 9);
  stroke(pen, look.hidden ? INK.text : look.colour, 5.5);
  pen.setLineDash([]);
  // A pale hairline keeps a dark ring apart from its edge.
  circle(pen, MIDDLE, RADIUS - 5);
  stroke(pen, '#fff5', 1);

  if (look.emblem) drawEmblem(pen, bitmaps.image(look.emblem), look.colour);
  if (look.down) {
    drawKnockOut(pen);
    return;
  }
  // A large token's bar and number are no larger than they need be.
  const detail = 1 / Math.sqrt(look.size);
  if (look.fullness !== undefined) drawBar(pen, look.fullness, look.size, detail);
  if (look.hp !== undefined) drawPoints(pen, look.hp, detail);
  if (look.tag) drawTag(pen, look.tag, detail);
}

function drawPortrait(pen: Pen, bitmaps: Bitmaps, { art, colour, down, size }: Look): void {
  pen.save();
  circle(pen, MIDDLE, RADIUS - 2);
  pen.clip();
  const light = pen.createRadialGradient(0, -12, 0, 0, -12, 70);
  light.addColorStop(0, colour);
  light.addColorStop(1, INK.dark);
  fill(pen, light);
  const image = bitmaps.square(art, sharpness(1) * size * 0.82);
  if (image) pen.drawImage(image, -41, -43, 82, 82);
  if (down) {
    pen.globalCompositeOperation = 'saturation';
    fill(pen, '#888');
  }
  pen.restore();
}

function drawEmblem(pen: Pen, image: HTMLImageElement | undefined, colour: string): void {
  circle(pen, { x: -33, y: -33 }, 14);
  fill(pen, INK.text);
  stroke(pen, colour, 4);
  if (image) pen.drawImage(image, -42, -42, 18, 18);
}

function drawBar(pen: Pen, fullness: number, size: number, detail: number): void {
  const [width, height] = [64, 7 * detail];
  // Just above the nameplate, which is as tall on any token.
  const top = 50 - 22 / size - height;
  pen.beginPath();
  pen.roundRect(-width / 2, top, width, height, height / 2);
  stroke(pen, INK.dark, 4 * detail);
  fill(pen, '#39425a');
  pen.beginPath();
  pen.roundRect(-width / 2, top, Math.max(height, width * fullness), height, height / 2);
  fill(pen, barColour(fullness));
}

function barColour(fullness: number): string {
  if (fullness > 2 / 3) return INK.success;
  return fullness > 1 / 3 ? INK.warning : INK.danger;
}

function drawPoints(pen: Pen, hp: number, detail: number): void {
  pen.font = textFont(19 * detail);
  const [width, height] = [pen.measureText(`${hp}`).width + 11 * detail, 24 * detail];
  const [right, top] = [24 + 24 * detail, -21 - 24 * detail];
  pen.beginPath();
  pen.roundRect(right - width, top, width, height, height / 2.5);
  fill(pen, INK.plate);
  write(pen, `${hp}`, { x: right - width / 2, y: top + height / 2 + 1 }, INK.text);
}

function drawTag(pen: Pen, tag: string, detail: number): void {
  pen.font = textFont(18 * detail);
  const [width, height] = [Math.min(96, pen.measureText(tag).width + 10 * detail), 21 * detail];
  pen.beginPath();
  pen.roundRect(-width / 2, 17 - height, width, height, height / 2.5);
  fill(pen, INK.warning);
  write(pen, tag, { x: 0, y: 18 - height / 2 }, INK.dark, width - 6);
}

function drawKnockOut(pen: Pen): void {
  veil(pen, `${INK.dark}80`);
  pen.lineCap = 'round';
  pen.beginPath();
  for (const side of [-17, 17]) {
    pen.moveTo(side, -20);
    pen.lineTo(-side, 14);
  }
  stroke(pen, INK.dark, 12);
  stroke(pen, INK.danger, 7);
}

function veil(pen: Pen, colour: string): void {
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = colour;
  pen.fillRect(-50, -50, 100, 100);
  pen.globalCompositeOperation = 'source-over';
}
