import { sure, type Views } from '../../../engine/kind.ts';
import { type Cell, sameCell } from '../../../grid/grid.ts';
import type { Action } from '../../../table/actions/action.ts';
import { gridOf, isInWater, Scene } from '../../../table/scenes/scene.ts';
import { occupant } from '../../../table/tokens/movement.ts';
import { Token, type TokenView } from '../../../table/tokens/token.ts';
import { buttonFor, type Power, spendOn } from './uses.ts';

const MOST_FEET = 60;

export function teleportation(views: Views, power: Power, token: TokenView): Action {
  const grid = gridOf(views, token.scene);
  const scene = sure(views.get(Scene, token.scene));
  const feetTo = (cell: Cell) => grid.feet(grid.distance(token, { cell, size: 1 }));
  const canLand = (cell: Cell) =>
    feetTo(cell) <= MOST_FEET &&
    !sameCell(cell, token.cell) &&
    !isInWater(scene, { cell, size: 1 }) &&
    !occupant(views, grid, token, cell);
  return {
    ...buttonFor(views, power),
    cells: () =>
      Array.from({ length: grid.columns * grid.rows }, (_, n) => ({
        x: n % grid.columns,
        y: Math.floor(n / grid.columns),
      })).filter(canLand),
    perform(play, cell) {
      play.tx.update(Token, token.id, { cell });
      spendOn(play, power, { lines: [{ text: `They reappear ${feetTo(cell)} ft away.` }] });
    },
  };
}
