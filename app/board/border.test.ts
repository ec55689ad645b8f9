import { expect, test } from 'vitest';
import { squareGrid } from '#shared/grid/square-grid.ts';
import { borderOf } from './border.ts';

const grid = squareGrid({ columns: 9, rows: 9, feetPerCell: 5 }, 'one');
const block = grid.cellsOf({ cell: { x: 1, y: 1 }, size: 3 });
const lengths = (cells) => borderOf(grid, cells).map((loop) => loop.length);

test('a block has one loop, with none of its inner edges', () => {
  expect(lengths(block)).toEqual([12]);
});

test('a hole has a loop of its own', () => {
  expect(lengths(block.filter(({ x, y }) => x !== 2 || y !== 2))).toEqual([12, 4]);
});
