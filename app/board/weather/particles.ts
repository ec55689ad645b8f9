import { sure } from '#shared/engine/kind.ts';
import type { Point } from '#shared/grid/grid.ts';

/** One frame of weather. Lengths are in CSS pixels. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly seconds: number;
  /** How far the map has been panned, which carries the weather with it. */
  readonly panned: Point;
}

/** Particles that look and move alike. */
export interface Swarm {
  /** Gives each swarm other places. */
  readonly seed: number;
  /** How many there are in a million pixels. */
  readonly density: number;
  /** In pixels a second. Each particle is up to a quarter faster or slower. */
  readonly velocity: Point;
  /** How far a particle swings from side to side. */
  readonly sway?: number;
  /** How far one reaches from its place. It wraps round only when that much is off screen. */
  readonly reach: number;
  /** Seconds until one starts again in another place. */
  readonly life: number;
  /** 1 lies on the map. More is nearer to the eye, and pans faster. */
  readonly parallax: number;
}

interface Particle extends Point {
  /** From 0 to 1 over its life. */
  readonly age: number;
  /** From 0 to 1, and the same all its life. */
  readonly size: number;
}

/** A bigger screen spreads the same number of particles, so it costs no more. */
const MOST_PIXELS = 2560 * 1440;

/** A number from 0 to 1 that looks random, and depends only on `n`. */
function noise(n: number): number {
  const once = Math.imul(n ^ (n >>> 16), 0x45d9f3b);
  const twice = Math.imul(once ^ (once >>> 16), 0x45d9f3b);
  return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32;
}

const wrap = (value: number, span: number) => value - Math.floor(value / span) * span;

/** Places are a function of time, so nothing is kept between frames and any frame can stand still. */
export function particlesOf(swarm: Swarm, { width, height, seconds, panned }: Frame): Particle[] {
  const { seed, density, velocity, sway = 0, reach, life, parallax } = swarm;
  const [across, down] = [width + 2 * reach, height + 2 * reach];
  const length = Math.round((density * Math.min(across * down, MOST_PIXELS)) / 1e6);
  return Array.from({ length }, (_, index) => {
    const id = seed * 4096 + index;
    const lives = seconds / life + noise(id);
    const key = (Math.floor(lives) * 65_536 + id) * 4;
    const [age, size] = [lives % 1, noise(key + 1)];
    const travel = age * life * (0.75 + size / 2);
    const swing = sway * Math.sin(travel * 1.3 + id);
    const x = noise(key + 2) * across + velocity.x * travel + swing + panned.x * parallax;
    const y = noise(key + 3) * down + velocity.y * travel + panned.y * parallax;
    return { x: wrap(x, across) - reach, y: wrap(y, down) - reach, age, size };
  });
}

const SPOT_PIXELS = 64;

/** A round bitmap with these colours from its centre to its edge. */
export function spot(...colours: string[]): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = SPOT_PIXELS;
  canvas.height = SPOT_PIXELS;
  const context = sure(canvas.getContext('2d') ?? undefined);
  const half = SPOT_PIXELS / 2;
  const gradient = context.createRadialGradient(half, half, 0, half, half, half);
  for (const [n, colour] of colours.entries())
    gradient.addColorStop(n / (colours.length - 1), colour);
  context.fillStyle = gradient;
  context.fillRect(0, 0, SPOT_PIXELS, SPOT_PIXELS);
  return canvas;
}
