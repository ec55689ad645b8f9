import { clamp } from '#shared/geometry/box.ts';
import { distanceBetween } from '#shared/geometry/segment.ts';
import type { Point } from '#shared/grid/grid.ts';
import { type CanvasContext, COLOUR, circle, faded, fill, stroke } from '../canvas/context.ts';
import { easeOut } from '../motion.ts';
import type { Body, Strike } from './strike.ts';

// Lengths are in cells, and times run from 0 to 1.

const WHITE = '#fff';
/** When a slash or a beam reaches its target. */
const CONTACT = 0.2;

/** The progress through one part of an animation. */
const phase = (time: number, from: number, to: number) => clamp((time - from) / (to - from), 0, 1);

/** A repeatable number from 0 to 1. */
const scatter = (seed: number) => Math.abs(Math.sin(seed * 12.9898) * 43_758.5453) % 1;

const bearing = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);

/** Paints with the origin at a point, turned and scaled. */
function around(context: CanvasContext, at: Point, angle: number, size: number, paint: () => void) {
  context.save();
  context.translate(at.x, at.y);
  context.rotate(angle);
  context.scale(size, size);
  paint();
  context.restore();
}

/** Paints one moment of a strike. `seed` varies its angles and sparks. */
export function paintStrike(context: CanvasContext, strike: Strike, time: number, seed: number) {
  const { target, attackers, ranged, result } = strike;
  const giant = attackers.some(({ size }) => size > 1);
  const size = Math.sqrt(Math.max(target.size, ...attackers.map((one) => one.size)));
  context.lineCap = 'round';
  context.lineJoin = 'round';

  for (const [n, attacker] of attackers.entries()) {
    const own = phase(time, (0.15 * n) / attackers.length, 0.8);
    if (own === 0 || own === 1) continue;
    // A helper may stand too far away for a blade.
    const reach = Math.SQRT1_2 * (attacker.size + target.size) + 0.1;
    const far = distanceBetween(target, attacker) > reach;
    if (ranged || (far && n > 0)) paintBeam(context, attacker, strike, own);
    else paintSlash(context, attacker, strike, own, seed + n);
  }

  const after = phase(time, attackers.length > 0 ? CONTACT : 0, 1);
  if (after === 0 || after === 1 || result === 'miss') return;
  const [leader] = attackers;
  const colours = leader ? attackers.map(({ colour }) => colour) : [COLOUR.danger];
  if (result === 'blocked') {
    const from = leader && bearing(target, leader);
    around(context, target, from ?? 0, target.size, () => paintShield(context, after, !leader));
    return;
  }
  const heavy = result === 'critical' || giant || attackers.length > 1;
  around(context, target, seed, size, () => {
    if (heavy) paintShockwaves(context, colours, after);
    if (result === 'critical') paintStar(context, COLOUR.warning, 12, 1.7, after);
    paintSparks(context, colours, heavy ? 22 : 12, after, seed);
    paintStar(context, colours[0] ?? WHITE, 7, heavy ? 1.1 : 0.85, phase(after, 0, 0.6));
  });
}

/** A crescent that sweeps across the target, or short of it on a miss. A critical hit is a cross. */
function paintSlash(
  context: CanvasContext,
  from: Body,
  strike: Strike,
  time: number,
  seed: number,
) {
  const { target, result } = strike;
  const size = Math.max(target.size, from.size) ** 0.8;
  const [head, tail] = [easeOut(phase(time, 0, 0.4)), phase(time, 0.3, 1) ** 2];
  const tilt = (seed % 2 ? 1 : -1) * 0.7;
  const missed = result === 'miss';
  const tilts = missed ? [0] : result === 'critical' ? [tilt, -tilt] : [tilt];
  for (const turn of tilts) {
    around(context, target, bearing(from, target) + turn, size, () => {
      context.translate(missed ? -1.85 : -1.25, 0);
      context.scale(1, Math.sign(turn || tilt));
      if (missed) context.globalAlpha *= 0.7;
      const width = (missed ? 0.1 : 0.24) * (1 - tail * 0.6);
      crescent(context, tail, head, width);
      stroke(context, COLOUR.edge, 0.06);
      faded(context, 0.35, () => stroke(context, from.colour, 0.2));
      fill(context, from.colour);
      crescent(context, tail, head, width * 0.4);
      fill(context, WHITE);
    });
  }
}

function crescent(context: CanvasContext, from: number, to: number, width: number): void {
  const [RADIUS, SWEEP, STEPS] = [1.35, 1.6, 14];
  context.beginPath();
  for (let step = -STEPS; step <= STEPS; step++) {
    const along = 1 - Math.abs(step) / STEPS;
    const angle = (from + (to - from) * along - 0.5) * SWEEP;
    const radius = RADIUS - (step > 0 ? width * Math.sin(Math.PI * along ** 1.5) : 0);
    context.lineTo(radius * Math.cos(angle), radius * Math.sin(angle));
  }
  context.closePath();
}

/** A beam that stops at the target, or flies past it on a miss. */
function paintBeam(context: CanvasContext, from: Body, { target, result }: Strike, time: number) {
  const distance = distanceBetween(target, from);
  const missed = result === 'miss';
  const veer = missed ? Math.atan2(0.7 * target.size, distance) : 0;
  const muzzle = from.size * 0.45;
  const end = missed ? distance + 1.5 : distance - (result === 'blocked' ? 0.6 * target.size : 0);
  const along = (share: number) => muzzle + Math.max(0, end - muzzle) * share;
  const [head, tail] = [phase(time, 0, 0.25), phase(time, missed ? 0.2 : 0.55, 1) ** 2];
  const weight = missed ? 0.5 : result === 'critical' ? 1.6 : 1;
  const width = 0.17 * from.size * weight * (1 - phase(time, 0.6, 1) ** 2);
  if (width === 0) return;
  around(context, from, bearing(from, target) + veer, 1, () => {
    context.beginPath();
    context.moveTo(along(tail), 0);
    context.lineTo(along(head), 0);
    faded(context, 0.3, () => stroke(context, from.colour, width * 2.6));
    stroke(context, COLOUR.edge, width * 1.25);
    stroke(context, from.colour, width);
    stroke(context, WHITE, width * 0.4);
    around(context, { x: muzzle, y: 0 }, 0, from.size, () =>
      paintStar(context, from.colour, 4, 0.45, phase(time, 0, 0.7)),
    );
  });
}

/** A spiked flash that opens fast and shrinks away. */
function paintStar(
  context: CanvasContext,
  colour: string,
  points: number,
  size: number,
  time: number,
) {
  if (time === 1) return;
  const radius = size * easeOut(phase(time, 0, 0.25));
  const waist = 0.38 * (1 - time);
  function trace(scale: number) {
    context.beginPath();
    for (let n = 0; n < 2 * points; n++) {
      const reach = scale * radius * (n % 2 ? waist : 0.75 + 0.25 * scatter(n + points));
      context.lineTo(
        reach * Math.cos((n * Math.PI) / points),
        reach * Math.sin((n * Math.PI) / points),
      );
    }
  }
  faded(context, 1 - time ** 2, () => {
    trace(1);
    fill(context, colour);
    trace(0.62);
    fill(context, WHITE);
  });
}

function paintSparks(
  context: CanvasContext,
  colours: readonly string[],
  count: number,
  time: number,
  seed: number,
) {
  const palette = [...colours, COLOUR.warning];
  const [head, tail] = [easeOut(time), easeOut(phase(time, 0.12, 1))];
  for (let n = 0; n < count; n++) {
    const angle = ((n + scatter(seed + n)) * 2 * Math.PI) / count;
    const reach = (0.6 + count / 40) * (0.7 + scatter(seed * n + 1));
    const [from, to] = [0.25 + reach * tail, 0.35 + reach * head];
    const width = 0.06 * (1 - time ** 2);
    around(context, { x: 0, y: 0 }, angle, 1, () => {
      context.beginPath();
      context.moveTo(from, 0);
      context.lineTo(to - width, -width);
      context.lineTo(to, 0);
      context.lineTo(to - width, width);
      context.closePath();
      stroke(context, COLOUR.edge, width / 2);
      fill(context, palette[n % palette.length] ?? WHITE);
    });
  }
}

/** A ring in each attacker's colour. */
function paintShockwaves(context: CanvasContext, colours: readonly string[], time: number) {
  for (const [n, colour] of [WHITE, ...new Set(colours)].entries()) {
    const own = phase(time, Math.min(0.5, n * 0.07), 1);
    if (own === 0) continue;
    circle(context, { x: 0, y: 0 }, 0.4 + 1.6 * easeOut(own));
    faded(context, 1 - own, () => stroke(context, colour, 0.16 * (1 - own)));
  }
}

/** An arc toward the attacker, or all round if their place is unknown. */
function paintShield(context: CanvasContext, time: number, allRound: boolean) {
  const half = allRound ? Math.PI : 1.1;
  context.beginPath();
  context.arc(0, 0, 0.58 + 0.1 * easeOut(time), -half, half);
  faded(context, 1 - time ** 2, () => {
    stroke(context, COLOUR.edge, 0.19);
    stroke(context, COLOUR.info, 0.14);
    stroke(context, WHITE, 0.05);
  });
}
