import { memoize } from '../engine/memoize.ts';
import type { Point } from '../grid/grid.ts';
import { CHUNK_CELLS, type Chunk } from './chunk.ts';
import type { Outline } from './field-of-view.ts';

/** A mask has this many dots to a cell's width. */
export const DOTS_PER_CELL = 4;
/** Dots along a chunk's side. */
export const SIDE = CHUNK_CELLS * DOTS_PER_CELL;

/** The index of a point's dot among those of its chunk. */
export function dotAt({ x, y }: Point): number {
  const dot = (value: number) => Math.floor(value * DOTS_PER_CELL) % SIDE;
  return dot(y) * SIDE + dot(x);
}

const SIDES = [0.5 / DOTS_PER_CELL, -0.5 / DOTS_PER_CELL];
const DIAGONALS = SIDES.flatMap((x) => SIDES.map((y) => ({ x, y })));

/** A point in each of the four dots that are nearest to this one. */
export const dotsAround = ({ x, y }: Point): Point[] =>
  DIAGONALS.map((off) => ({ x: x + off.x, y: y + off.y }));

/** A chunk's dots in reading order, as the lengths of runs: off, on, off… */
export type Runs = readonly number[];

/** 1 for each dot that is on. Shared between callers, so copy it to change it. */
export const dotsOf = memoize((runs: Runs): Readonly<Uint8Array> => {
  const dots = new Uint8Array(SIDE * SIDE);
  let at = 0;
  for (const [n, length] of runs.entries()) {
    dots.fill(n % 2, at, at + length);
    at += length;
  }
  return dots;
});

export function runsOf(dots: Uint8Array): Runs {
  const runs: number[] = [];
  for (let at = 0; at < dots.length; ) {
    const next = dots.indexOf(1 - (runs.length % 2), at);
    const end = next < 0 ? dots.length : next;
    runs.push(end - at);
    at = end;
  }
  return runs;
}

/**
 * In packed runs, `#` to `[` are a length's last digit, and `]` to `~` are the digits before it.
 * JSON escapes none of them, and most lengths take one character.
 */
const LAST = { zero: '#'.charCodeAt(0), base: 57 };
const LEADING = { zero: ']'.charCodeAt(0), base: 34 };

export function packRuns(runs: Runs): string {
  const leading = (value: number): string =>
    value === 0 ? '' : leading(Math.floor(value / LEADING.base)) + digit(LEADING, value);
  return runs.map((run) => leading(Math.floor(run / LAST.base)) + digit(LAST, run)).join('');
}

const digit = ({ zero, base }: typeof LAST, value: number) =>
  String.fromCharCode(zero + (value % base));

export function unpackRuns(text: string): Runs {
  const runs: number[] = [];
  let leading = 0;
  for (const character of text) {
    const code = character.charCodeAt(0);
    if (code >= LEADING.zero) {
      leading = leading * LEADING.base + code - LEADING.zero;
    } else {
      runs.push(leading * LAST.base + code - LAST.zero);
      leading = 0;
    }
  }
  return runs;
}

/** A run of dots within one chunk, as indexes into its dots. */
export type RunVisitor = (chunk: Chunk, from: number, to: number) => void;

/** For a scan that no edge of a map should cut short. */
export const ANY_MAP = { width: Infinity, height: Infinity };

/** Calls `visit` for the dots whose centres lie inside a polygon, on a map of this size. */
export function scan(
  outline: Outline,
  map: { width: number; height: number },
  visit: RunVisitor,
): void {
  const [across, down] = [
    Math.ceil(map.width * DOTS_PER_CELL),
    Math.ceil(map.height * DOTS_PER_CELL),
  ];
  const dot = (n: number) => (outline[n % outline.length] ?? 0) * DOTS_PER_CELL - 0.5;
  const crossings = new Map<number, number[]>();
  for (let n = 0; n < outline.length; n += 2) {
    const [x1, y1, x2, y2] = [dot(n), dot(n + 1), dot(n + 2), dot(n + 3)];
    const end = Math.min(down, Math.max(y1, y2));
    for (let row = Math.max(0, Math.ceil(Math.min(y1, y2))); row < end; row++) {
      const xs = crossings.get(row) ?? [];
      xs.push(Math.max(0, Math.min(across, Math.ceil(x1 + ((row - y1) * (x2 - x1)) / (y2 - y1)))));
      crossings.set(row, xs);
    }
  }
  for (const [row, xs] of crossings) {
    xs.sort((a, b) => a - b);
    for (let n = 0; n < xs.length; n += 2) {
      const end = xs[n + 1] ?? 0;
      for (let start = xs[n] ?? end; start < end; ) {
        const x = Math.floor(start / SIDE);
        const stop = Math.min(end, (x + 1) * SIDE);
        const offset = (row % SIDE) * SIDE - x * SIDE;
        visit({ x, y: Math.floor(row / SIDE) }, offset + start, offset + stop);
        start = stop;
      }
    }
  }
}
