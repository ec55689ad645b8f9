import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { flatGrid, pointyGrid } from './hex-grid.ts';
import { route } from './walk.ts';

const cells = fc.record({ x: fc.nat(11), y: fc.nat(8) }).map((cell) => ({ ...cell }));
const sizes = fc.integer({ min: 1, max: 4 });
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1 });

describe.each([pointyGrid, flatGrid])('%o', (make) => {
  const grid = make({ columns: 12, rows: 9, feetPerCell: 5 });
  const middle = (cell) => grid.centreOf({ cell, size: 1 });

  test('six neighbours lie one cell width away', () => {
    check(cells, (cell) => {
      const lengths = grid
        .stepsFrom(cell)
        .map((step) =>
          Math.hypot(middle(step.cell).x - middle(cell).x, middle(step.cell).y - middle(cell).y),
        );
      expect(lengths).toEqual(Array(6).fill(expect.closeTo(1)));
    });
  });

  test('the ruler and a walk agree', () => {
    check(cells, cells, (from, to) => {
      expect(route(grid, { cell: from, size: 1 }, to).length).toBe(
        grid.distance({ cell: from, size: 1 }, { cell: to, size: 1 }),
      );
    });
  });

  test('a large token covers 3, 7 or 12 hexes about its centre, and snaps back to its cell', () => {
    check(cells, sizes, (cell, size) => {
      const covered = grid.cellsOf({ cell, size }).map(middle);
      const centre = grid.centreOf({ cell, size });
      expect(covered).toHaveLength([1, 3, 7, 12][size - 1]);
      expect(covered.reduce((sum, { x }) => sum + x, 0) / covered.length).toBeCloseTo(centre.x);
      const { x, y } = grid.cellAt(centre, size);
      expect({ x: x + 0, y: y + 0 }).toEqual(cell);
    });
  });

  test('every point just inside a hex’s corners is in that hex, and on the map', () => {
    check(cells, (cell) => {
      for (const corner of grid.outlineOf(cell)) {
        const inside = {
          x: 0.97 * corner.x + 0.03 * middle(cell).x,
          y: 0.97 * corner.y + 0.03 * middle(cell).y,
        };
        expect(grid.cellAt(inside)).toEqual(cell);
        expect(
          inside.x > 0 && inside.x < grid.width && inside.y > 0 && inside.y < grid.height,
        ).toBe(true);
      }
    });
  });
});
