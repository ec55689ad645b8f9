import type { Box } from './segment.ts';

/**
 * Walls and fog are kept by district, a square this many cells across, so that the cost of a move
 * or an edit depends on its surroundings and not on the size of the map.
 */
export const DISTRICT = 16;

/** A district's column and row. */
export interface District {
  readonly x: number;
  readonly y: number;
}

export function boxOf({ x, y }: District, margin = 0): Box {
  const [left, top] = [x * DISTRICT, y * DISTRICT];
  return {
    left: left - margin,
    top: top - margin,
    right: left + DISTRICT + margin,
    bottom: top + DISTRICT + margin,
  };
}

/** The districts that a box touches. There are none above the map or to its left. */
export function districtsUnder({ left, top, right, bottom }: Box): District[] {
  const districts: District[] = [];
  for (let y = Math.max(0, Math.floor(top / DISTRICT)); y * DISTRICT <= bottom; y++) {
    for (let x = Math.max(0, Math.floor(left / DISTRICT)); x * DISTRICT <= right; x++)
      districts.push({ x, y });
  }
  return districts;
}
