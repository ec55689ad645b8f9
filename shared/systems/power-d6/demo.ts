import { sure } from '../../engine/kind.ts';
import type { Cell } from '../../grid/grid.ts';
import type { ActorId } from '../../table/actors/actor.ts';
import { deploy } from '../../table/foes/deploy.ts';
import type { Play } from '../../table/system.ts';
import { tableOf } from '../../table/table.ts';
import { Token } from '../../table/tokens/token.ts';
import { foesFor } from './enemies/bestiary.ts';
import { PREMADES } from './rangers/premades.ts';
import { recruit } from './rangers/recruit.ts';

const LEVEL = 3;

/** An ambush. Everyone starts with an enemy in reach, so whoever wins initiative can attack. */
const CELLS = {
  rangers: [
    [14, 10],
    [12, 9],
    [14, 8],
    [12, 11],
    [14, 12],
  ],
  rivet: [
    [15, 9],
    [15, 11],
    [11, 10],
    [15, 13],
  ],
  static: [
    [20, 8],
    [21, 10],
    [20, 12],
    [22, 13],
  ],
  gridlock: [[23, 9]],
} as const;

export function stageDemo(play: Play): void {
  const stand = (actors: readonly ActorId[], cells: readonly (readonly [number, number])[]) => {
    for (const [n, [x, y]] of cells.entries())
      play.tx.update(Token, sure(actors[n]), { cell: { x, y } });
  };
  const team = PREMADES.slice(0, CELLS.rangers.length);
  stand(
    team.map((design) => recruit(play, design, LEVEL)),
    CELLS.rangers,
  );

  const near: Cell = { x: 0, y: 0 };
  for (const id of ['rivet', 'static', 'gridlock'] as const) {
    const foe = sure(foesFor(play.truth).find((listed) => listed.id === id));
    stand(
      deploy(play, foe, { scene: tableOf(play.truth).stage, near, hidden: id === 'gridlock' }),
      CELLS[id],
    );
  }
}
