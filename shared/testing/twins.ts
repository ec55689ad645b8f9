import { deepStrictEqual } from 'node:assert';
import { Replay } from '../engine/replay.ts';
import { TableState } from '../engine/table-state.ts';
import { gridOf } from '../table/map/scenes/scene.ts';
import { type SeededRandom, seededRandom } from './random.ts';
import { randomMove } from './random-play.ts';
import { seatedDemo } from './seated-demo.ts';
import type { TestSeat, TestTable } from './test-table.ts';

export const MOVES = 300;

/** All that a seat can learn: live, on joining again, and from a replay of the whole table. */
export function knownTo(seat: TestSeat) {
  const { table, viewer, received } = seat;
  const replay = new Replay(table.game, viewer, table.state, new TableState());
  const frames = table.commits.map((commit) => JSON.stringify(replay.play(commit).frame));
  return [received, table.fresh(seat).received, frames.filter((frame) => frame !== '[]')];
}

interface Twins {
  readonly plain: TestTable;
  readonly secretive: TestTable;
  /** The secretive table's GM. */
  readonly gm: TestSeat;
  /** A player there who shares the GM's secrets, and so is left out of `seats`. */
  readonly insider: TestSeat;
  readonly random: SeededRandom;
}

/** One wall, and the same wall with a secret door in it. Random play draws none between grid lines. */
const WALL = [[10.25, 1.25, 15.25, 1.25, 'wall']];
const WALL_WITH_DOOR = [
  [10.25, 1.25, 12.25, 1.25, 'wall'],
  [12.25, 1.25, 13.25, 1.25, 'secret'],
  [13.25, 1.25, 15.25, 1.25, 'wall'],
];

/** Secrets that no public command can reveal. Those that one can are in `twins.test.ts`. */
const SECRETS: readonly ((twins: Twins) => void)[] = [
  useHiddenFoe,
  usePrivateScene,
  useHiddenFoe,
  toggleSecretDoor,
  useHiddenFoe,
  talkInPrivate,
  usePrivateScene,
  useHandout,
  useHiddenProp,
  useHiddenLight,
  useHiddenFoe,
  usePrivateRecords,
];

/** Plays the same moves at two tables, with secrets between them at the second. Players must get the same answers. */
export function playTwins(
  system: string,
  seed: number,
  demo = () => seatedDemo(system, seed).table,
) {
  const [plain, secretive] = [demo(), demo()];
  const [, insider] = [plain, secretive].map((table) => {
    table.gm.must({ type: 'walls.edit', scene: stageOf(table), add: WALL });
    table.join('Insider');
    return table.seats.pop();
  });
  const twins = { plain, secretive, gm: secretive.gm, insider, random: seededRandom(-seed) };
  const choices = seededRandom(seed);
  for (let n = 0; n < MOVES; n++) {
    secretive.dice.reseed(-1000 * seed - n - 1);
    secretive.dice.time = 1000 * n + 500;
    // A step in the middle of a shared action would split its undo in two, by the GM's own choice.
    if (!secretive.state.steps.at(-1)?.step.action) SECRETS[n % SECRETS.length](twins);

    const { seat, command } = randomMove(plain, choices);
    // Copying the secret foes too would use up seeded ids, which in real play are random.
    if (command.type === 'scene.duplicate') continue;
    // A secret step, like any other, ends the GM's chance to redo.
    const [redo, otherRedo] = [plain, secretive].map(({ state }) => state.lastUndone?.[0].id);
    if (command.type === 'history.redo' && redo !== otherRedo) continue;
    if (command.type.startsWith('history.undo') && seat === 0) undoSecrets(twins);
    const [expected, got] = [plain, secretive].map((table) => {
      table.dice.reseed(1000 * seed + n);
      table.dice.time = 1000 * n + 1000;
      return table.seats[seat].send(command);
    });
    if (seat > 0) deepStrictEqual(got, expected);
  }
  return [plain, secretive];
}

const stageOf = ({ gm }: TestTable) => gm.get('table', 'table').stage;
const anyCell = (random: SeededRandom) => ({ x: random.between(9, 18), y: random.between(7, 13) });

/** The id of a record that only the secretive table has. */
const secretOf = ({ plain, gm, random }: Twins, kind: string): string | undefined =>
  random.pick(gm.all(kind).filter(({ id }) => !plain.gm.get(kind, id)))?.id;

function useHiddenFoe(twins: Twins) {
  const { gm, secretive, random } = twins;
  const [token, cell] = [secretOf(twins, 'token'), anyCell(random)];
  if (!token || random.oneIn(5)) {
    const attacks = [{ name: 'Whip' }];
    gm.send({ type: 'cast.save', name: 'Vex', side: 'foes', notes: 'A spy', attacks });
    const member = random.oneIn(3) ? secretOf(twins, 'design') : undefined;
    const foe = member ?? random.pick(secretive.game.rules.foes(gm.views)).id;
    return void gm.send({ type: 'foe.place', foe, at: cell, hidden: true });
  }
  const stunt = { actor: token, target: token, words: 'Lurks', dice: '1d6', effect: 'damage' };
  gm.send(
    random.pick([
      { type: 'token.move', token, to: cell },
      { type: 'token.move', token, to: cell },
      { type: 'health.disclose', actor: token, disclosed: true },
      { type: 'actor.edit', actor: token, settings: [{ dial: 'hp', value: 1 }] },
      { type: 'stunt.resolve', ...stunt },
      { type: 'hp.change', objects: [{ kind: 'token', id: token }], by: -2 },
      { type: 'light.carry', carriers: [token], preset: 'torch' },
      { type: 'token.remove', token },
    ]),
  );
}

function useHiddenProp(twins: Twins) {
  const { gm, secretive, random } = twins;
  const prop = secretOf(twins, 'prop');
  const box = { ...anyCell(random), width: 5, height: 2, rotation: random.between(0, 90) };
  if (!prop || random.oneIn(5)) {
    const image = `mimic-${secretive.dice.time}.webp`;
    const blocking = { blocksMovement: true, blocksSight: true, maxHp: 3 };
    const props = [{ image, box, hidden: true, ...blocking }];
    gm.must({ type: 'library.add', name: 'Mimic', image, width: 9, height: 9 });
    return void gm.send({ type: 'prop.add', scene: stageOf(secretive), props });
  }
  const objects = [{ kind: 'prop', id: prop }];
  gm.send(
    random.pick([
      { type: 'prop.edit', edits: [{ prop, box, name: 'Mimic' }] },
      { type: 'light.carry', carriers: [prop], preset: 'fire' },
      { type: 'prop.stack', props: [prop], to: 'front' },
      { type: 'hp.change', objects, by: -2 },
      { type: 'object.remove', objects },
    ]),
  );
}

function useHiddenLight(twins: Twins) {
  const { gm, secretive, random } = twins;
  const light = secretOf(twins, 'light');
  const lights = [{ preset: 'fire', at: anyCell(random), hidden: true }];
  if (!light) return void gm.send({ type: 'light.add', scene: stageOf(secretive), lights });
  gm.send(
    random.pick([
      { type: 'light.edit', lights: [light], dim: random.between(5, 100) },
      { type: 'object.remove', objects: [{ kind: 'light', id: light }] },
    ]),
  );
}

function usePrivateScene(twins: Twins) {
  const { gm, secretive, random } = twins;
  const [scene, at] = [secretOf(twins, 'scene'), anyCell(random)];
  if (!scene) return gm.must({ type: 'scene.add', map: random.pick(['park', 'station']) });
  const foe = random.pick(secretive.game.rules.foes(gm.views)).id;
  const corners = [at, { ...at, x: 2 }, { ...at, y: 2 }];
  gm.send(
    random.pick([
      { type: 'foe.place', scene, foe, at },
      { type: 'foe.place', scene, foe, at, count: 2 },
      { type: 'scene.edit', scene, name: `Lair ${at.x}` },
      { type: 'walls.edit', scene, add: [[at.x, at.y, 2, 2, 'closed']] },
      { type: 'prop.add', scene, props: [{ builtIn: 'bus', box: { ...at, width: 6, height: 2 } }] },
      { type: 'drawing.add', scene, shape: 'pen', points: corners },
      { type: 'zone.add', scene, points: corners, terrain: 'hazard' },
      { type: 'fog.set', scene, fog: random.pick(['none', 'painted', 'sight']) },
      { type: 'fog.paint', scene, shapes: [corners], revealed: true },
      { type: 'scene.delete', scene },
    ]),
  );
}

function toggleSecretDoor({ secretive, gm }: Twins) {
  const scene = stageOf(secretive);
  // On a map that has shrunk, a wall that is drawn again would be cut off at the edge.
  if (gridOf(gm.views, scene).width < 16) return;
  const walls = gm.all('walls').flatMap((chunk) => (chunk.scene === scene ? chunk.walls : []));
  const has = (wall) => walls.some((other) => other.join() === wall.join());
  if (WALL.every(has)) gm.must({ type: 'walls.edit', scene, remove: WALL, add: WALL_WITH_DOOR });
  else if (WALL_WITH_DOOR.every(has))
    gm.must({ type: 'walls.edit', scene, remove: WALL_WITH_DOOR, add: WALL });
}

function talkInPrivate({ gm, insider }: Twins) {
  for (const text of ['/w Insider Run [[1d6]]', '/gr d20', '/sr d20'])
    gm.must({ type: 'chat.say', text });
  for (const text of ['/gm Psst', '/gr d20', '/br d20', '/sr d20'])
    insider.must({ type: 'chat.say', text });
}

function useHandout(twins: Twins) {
  const { gm, insider, random } = twins;
  const handout = secretOf(twins, 'handout');
  const write = { type: 'handout.write', title: 'Letter', text: `Room ${random.between(1, 99)}` };
  if (!handout || handout === 'notes') return gm.must(write);
  gm.must({ type: 'handout.show', handout, seat: insider.viewer.seat });
  const { revision } = gm.get('handout', handout);
  const scene = stageOf(twins.secretive);
  const pin = { type: 'handout.pin', handout, scene, at: anyCell(random) };
  gm.must(
    random.pick([
      { ...write, handout },
      { type: 'handout.edit', handout, revision, splices: [[0, 0, ':::secret\nMole\n:::\n']] },
      ...(gm.get('story-scene', scene) ? [] : [pin]),
      { type: 'handout.withdraw', handout },
      { type: 'handout.delete', handout },
    ]),
  );
}

function usePrivateRecords({ secretive, gm, insider, random }: Twins) {
  gm.must({ type: 'gm-notes.write', text: `Twist ${random.between(1, 99)}` });
  gm.must({ type: 'history.mark', name: 'Before the twist' });
  insider.must({ type: 'roll.save', name: 'Sneak', formula: `d${random.between(2, 20)}` });
  insider.must({ type: 'seat.offer', seat: insider.viewer.seat });
  const [claim] = gm.all('claim');
  if (claim) gm.must({ type: 'claim.decline', claim: claim.id });
  else secretive.claim('Mina');
}

function undoSecrets({ plain, secretive, gm }: Twins) {
  const newest = (table: TestTable) => table.state.steps.at(-1)?.id;
  while (newest(secretive) !== newest(plain)) gm.must({ type: 'history.undo' });
}
