import type { Point } from '#shared/grid/grid.ts';
import { camera } from '../camera/camera.ts';
import { type Bitmaps, bitmapDensity, blit, drawBitmap } from '../canvas/bitmaps.ts';
import {
  type CanvasContext,
  COLOUR,
  circle,
  fill,
  stroke,
  textFont,
  write,
} from '../canvas/context.ts';
import type { Appearance } from './appearance.ts';
import { drawConditions, drawHeight } from './badges.ts';

/** A face is drawn on a square 100 units wide, about its middle. */
const RADIUS = 43;
const MIDDLE = { x: 0, y: 0 };
/** Steps of 3%: too fine to see, so that faces are copied without scaling. */
const STEPS = 24;
/** A larger face is scaled up, so that a few giants cannot fill the cache. */
const MOST_PIXELS = 1024;

/** A token's radius on the screen. */
export const radiusOf = (size: number) => (camera().scale * size * RADIUS) / 100;

export function paintFace(
  context: CanvasContext,
  bitmaps: Bitmaps,
  appearance: Appearance,
  at: Point,
  dim = false,
): void {
  const exact = bitmapDensity(STEPS) * appearance.size;
  // A zoom would need new faces for every frame, so until it ends they are scaled.
  const wanted = camera().zooming ? bitmapDensity(1) * appearance.size : exact;
  const pixels = Math.min(wanted, MOST_PIXELS);
  const face = bitmaps.get(`${appearance.key} ${pixels} ${dim}`, () =>
    drawBitmap(100, 100, pixels / 100, (sheet) => {
      sheet.translate(50, 50);
      drawFace(sheet, bitmaps, appearance);
      if (dim) dimFace(sheet, `${COLOUR.dark}a0`);
    }),
  );
  blit(context, face, at.x, at.y, exact / pixels);
}

function drawFace(context: CanvasContext, bitmaps: Bitmaps, appearance: Appearance): void {
  context.globalAlpha = appearance.hidden ? 0.6 : 1;
  circle(context, { x: 0, y: 3 }, RADIUS + 3);
  fill(context, '#0005');
  drawSide(context, appearance);
  drawPortrait(context, bitmaps, appearance);
  context.globalAlpha = 1;

  circle(context, MIDDLE, RADIUS - 2);
  if (appearance.hidden) context.setLineDash([11, 7.4]);
  stroke(context, COLOUR.dark, 9);
  stroke(context, appearance.hidden ? COLOUR.text : appearance.colour, 5.5);
  context.setLineDash([]);
  // A pale hairline keeps a dark ring apart from its edge.
  circle(context, MIDDLE, RADIUS - 5);
  stroke(context, '#fff5', 1);

  // A height takes the emblem's corner.
  if (appearance.emblem && appearance.height === 0)
    drawEmblem(context, bitmaps.image(appearance.emblem), appearance.colour);
  if (appearance.down) {
    drawKnockOut(context);
    return;
  }
  // A large token's bar and number are no larger than they need be.
  const detail = 1 / Math.sqrt(appearance.size);
  if (appearance.points !== undefined) drawPoints(context, appearance.points, detail);
  const drawAt = (x: number, y: number, draw: () => void) => {
    context.save();
    context.translate(x, y);
    context.scale(detail, detail);
    draw();
    context.restore();
  };
  const { bars, size } = appearance;
  const aboveBars = (count: number) => barBottom(size) - 10 * detail * count;
  for (const [below, bar] of bars.toReversed().entries())
    drawAt(0, aboveBars(below), () => drawBar(context, bar, 64 / detail));
  drawAt(0, aboveBars(Math.max(1, bars.length)), () =>
    drawConditions(context, appearance.conditions),
  );
  if (appearance.height !== 0)
    drawAt(-24 - 24 * detail, -21 - 24 * detail, () => drawHeight(context, appearance.shownHeight));
}

const SPIKES = 12;

/** A side has an outline of its own: a foe is spiked, a bystander is square, and a friend is round. */
function drawSide(context: CanvasContext, { side, colour }: Appearance): void {
  if (side === 'party') return;
  context.beginPath();
  if (side === 'bystanders') context.roundRect(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS, 7);
  else {
    for (let n = 0; n < 2 * SPIKES; n++) {
      const angle = ((n + 1) * Math.PI) / SPIKES;
      const radius = n % 2 === 0 ? 52 : RADIUS - 2;
      context.lineTo(radius * Math.cos(angle), radius * Math.sin(angle));
    }
    context.closePath();
  }
  context.lineJoin = 'round';
  stroke(context, COLOUR.dark, 3);
  fill(context, colour);
}

function drawPortrait(
  context: CanvasContext,
  bitmaps: Bitmaps,
  { art, colour, down, size }: Appearance,
): void {
  context.save();
  circle(context, MIDDLE, RADIUS - 2);
  context.clip();
  const light = context.createRadialGradient(0, -12, 0, 0, -12, 70);
  light.addColorStop(0, colour);
  light.addColorStop(1, COLOUR.dark);
  fill(context, light);
  const image = bitmaps.square(art, Math.min(bitmapDensity(1) * size, MOST_PIXELS) * 0.82);
  if (image) context.drawImage(image, -41, -43, 82, 82);
  if (down) {
    context.globalCompositeOperation = 'saturation';
    fill(context, '#888');
  }
  context.restore();
}

function drawEmblem(
  context: CanvasContext,
  image: HTMLImageElement | undefined,
  colour: string,
): void {
  circle(context, { x: -33, y: -33 }, 14);
  fill(context, COLOUR.text);
  stroke(context, colour, 4);
  if (image) context.drawImage(image, -42, -42, 18, 18);
}

/** Just above the nameplate, which is as tall on all large tokens. */
const barBottom = (size: number) => 50 - (size > 1 ? 34 : 22) / size;

function drawBar(
  context: CanvasContext,
  { share, colour }: Appearance['bars'][number],
  width: number,
): void {
  const height = 7;
  context.beginPath();
  context.roundRect(-width / 2, -height, width, height, height / 2);
  stroke(context, COLOUR.dark, 4);
  fill(context, '#39425a');
  if (share === 0) return;
  context.beginPath();
  context.roundRect(-width / 2, -height, Math.max(height, width * share), height, height / 2);
  fill(context, colour);
}

function drawPoints(context: CanvasContext, hp: number, detail: number): void {
  context.font = textFont(19 * detail);
  const [width, height] = [context.measureText(`${hp}`).width + 11 * detail, 24 * detail];
  const [right, top] = [24 + 24 * detail, -21 - 24 * detail];
  context.beginPath();
  context.roundRect(right - width, top, width, height, height / 2.5);
  fill(context, COLOUR.plate);
  write(context, `${hp}`, { x: right - width / 2, y: top + height / 2 + 1 }, COLOUR.text);
}

function drawKnockOut(context: CanvasContext): void {
  dimFace(context, `${COLOUR.dark}80`);
  context.lineCap = 'round';
  context.beginPath();
  for (const side of [-17, 17]) {
    context.moveTo(side, -20);
    context.lineTo(-side, 14);
  }
  stroke(context, COLOUR.dark, 12);
  stroke(context, COLOUR.danger, 7);
}

function dimFace(context: CanvasContext, colour: string): void {
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = colour;
  context.fillRect(-50, -50, 100, 100);
  context.globalCompositeOperation = 'source-over';
}
