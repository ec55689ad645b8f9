import { deepStrictEqual } from 'node:assert';
import { luck } from './luck.ts';
import { randomMove } from './random-play.ts';
import { seatedDemo } from './seated-demo.ts';
import type { TestTable } from './test-table.ts';

export const MOVES = 300;

/** Plays two tables alike, but for the GM's secret doings at the second. Players must get the same answers. */
export function playTwins(
  system: string,
  seed: number,
  demo = () => seatedDemo(system, seed).table,
) {
  const [plain, secretive] = [demo(), demo()];
  const [choices, scheming] = [luck(seed), luck(-seed)];
  for (let n = 0; n < MOVES; n++) {
    secretive.dice.reseed(-1000 * seed - n - 1);
    secretive.dice.time = 1000 * n + 500;
    const secret = secretCommand(plain, secretive, scheming);
    // One in the middle of a shared action would split its undo in two, by the GM's own choice.
    if (!secretive.state.steps.at(-1)?.step.action) secretive.gm.send(secret);

    const { seat, command } = randomMove(plain, choices);
    // Copying the secret foes too would use up seeded ids, which in play are random.
    if (command.type === 'scene.duplicate') continue;
    // The GM's own secret step has put that out of the GM's reach.
    const [redo, otherRedo] = [plain, secretive].map(({ state }) => state.lastUndone?.[0].id);
    if (command.type === 'history.redo' && redo !== otherRedo) continue;
    if (command.type === 'history.undo' && seat === 0) undoSecrets(plain, secretive);
    const [expected, got] = [plain, secretive].map((table) => {
      table.dice.reseed(1000 * seed + n);
      table.dice.time = 1000 * n + 1000;
      return table.seats[seat].send(command);
    });
    if (seat > 0) deepStrictEqual(got, expected);
  }
  return [plain, secretive];
}

/** Something the GM does with hidden foes that only one of the tables has. */
function secretCommand(plain: TestTable, secretive: TestTable, luck) {
  const { gm, game } = secretive;
  const token = luck.pick(gm.all('token').filter(({ id }) => !plain.gm.get('actor', id)))?.id;
  const cell = { x: luck.between(9, 18), y: luck.between(7, 13) };
  if (!token || luck.oneIn(8)) {
    return {
      type: 'foe.place',
      foe: luck.pick(game.rules.foes(gm.views)).id,
      at: cell,
      hidden: true,
    };
  }
  return luck.pick([
    { type: 'token.move', token, to: cell },
    { type: 'token.move', token, to: cell },
    { type: 'health.disclose', actor: token, disclosed: true },
    { type: 'actor.edit', actor: token, settings: [{ dial: 'hp', value: 1 }] },
    {
      type: 'stunt.resolve',
      actor: token,
      target: token,
      words: 'Lurks',
      dice: '1d6',
      effect: 'damage',
    },
    { type: 'token.remove', token },
  ]);
}

function undoSecrets(plain: TestTable, secretive: TestTable) {
  const newest = (table: TestTable) => table.state.steps.at(-1)?.id;
  while (newest(secretive) !== newest(plain)) secretive.gm.must({ type: 'history.undo' });
}
