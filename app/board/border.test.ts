import { expect, test } from 'vitest';
import { squareGrid } from '#shared/grid/square-grid.ts';
import { borderOf, isHole } from './border.ts';

const grid = squareGrid({ columns: 9, rows: 9, feetPerCell: 5 }, 'one');
const block = grid.cellsOf({ cell: { x: 1, y: 1 }, size: 3 });
const lengths = (cells) => borderOf(grid, cells).map((loop) => loop.length);

test('a block has one loop, with none of its inner edges', () => {
  expect(lengths(block)).toEqual([12]);
});

test('a hole has a loop of its own', () => {
  const ring = block.filter(({ x, y }) => x !== 2 || y !== 2);
  expect(lengths(ring)).toEqual([12, 4]);
  expect(borderOf(grid, ring).map(isHole)).toEqual([false, true]);
});
