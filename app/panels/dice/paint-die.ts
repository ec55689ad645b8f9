import { marksOf } from '#app/ui/die.tsx';
import type { Die } from '#shared/dice/die.ts';
import type { Point } from '#shared/grid/grid.ts';
import { valueOnFace } from './roll.ts';
import { dot, type Face, rotate, solidFor, turned, unit, type Vector } from './solids.ts';

type Context = CanvasRenderingContext2D;

const LIGHT = unit([-0.35, -0.55, 1]);
/** A die at rest leans a little, so that its sides show. */
const LEAN = { axis: unit([1, 0.8, 0]), angle: -0.26 };
const [DARK, WHITE] = ['#080b14', '#f4f6fb'];
/** Text is set at this size and scaled down, since browsers round tiny font sizes. */
const FONT_PIXELS = 32;

/**
 * Paints a die about one unit in radius at the origin. `left` is how much of its tumble is left, from
 * 1 to 0, and `seed` varies the tumble.
 */
export function paintDie(context: Context, die: Die, left: number, seed: number): void {
  const { faces, fontSize } = solidFor(die.sides);
  const axis = unit([Math.sin(seed * 2.4) * 0.8, 1, Math.cos(seed * 1.7) * 0.6]);
  const turn = (vector: Vector) =>
    rotate(rotate(vector, LEAN.axis, LEAN.angle), axis, left * (11 + (seed % 3) * 2));
  const colour = die.colour ?? WHITE;
  const ink = isLight(context, colour) ? DARK : WHITE;
  const seen = [...faces.map((face) => turned(face, turn)).entries()].filter(
    ([, { normal }]) => normal[2] > 0,
  );

  context.lineJoin = 'round';
  context.lineWidth = 0.14;
  context.strokeStyle = DARK;
  for (const [, face] of seen) context.stroke(outlineOf(face));
  for (const [n, face] of seen) {
    const outline = outlineOf(face);
    context.fillStyle = colour;
    context.fill(outline);
    context.fillStyle = `rgba(4, 6, 20, ${0.7 * (1 - Math.max(0, dot(face.normal, LIGHT))) ** 1.4})`;
    context.fill(outline);
    context.lineWidth = 0.035;
    context.strokeStyle = '#fff7';
    context.stroke(outline);

    context.save();
    // The other faces fade as it settles, so that only the result can be read.
    if (n > 0) context.globalAlpha *= Math.min(1, left * 8);
    const { right, down, centre } = face;
    context.transform(right[0], right[1], down[0], down[1], centre[0], centre[1]);
    context.fillStyle = ink;
    paintMarks(context, { ...die, value: valueOnFace(die, n) }, fontSize);
    context.restore();
  }
}

function outlineOf({ corners }: Face): Path2D {
  return new Path2D(`M${corners.map(([x, y]) => `${x} ${y}`).join('L')}Z`);
}

function paintMarks(context: Context, die: Die, fontSize: number): void {
  const { pips, text } = marksOf(die);
  if (pips) {
    for (const pip of pips) paintPip(context, pip);
    return;
  }
  const scale = (fontSize * Math.min(1, 2.2 / (text.length || 1))) / FONT_PIXELS;
  context.scale(scale, scale);
  context.font = `800 ${FONT_PIXELS}px "Inter Variable", sans-serif`;
  context.textAlign = 'center';
  context.fillText(text, 0, FONT_PIXELS * 0.36);
}

function paintPip(context: Context, { x, y }: Point): void {
  context.beginPath();
  context.arc(x * 0.37, y * 0.37, 0.135, 0, 2 * Math.PI);
  context.fill();
}

/** A canvas gives any opaque colour back as `#rrggbb`. */
function isLight(context: Context, colour: string): boolean {
  context.fillStyle = colour;
  const rgb = Number.parseInt(context.fillStyle.slice(1), 16);
  return 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb & 255) > 145;
}
