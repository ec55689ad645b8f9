import { describe, expect, test } from 'vitest';
import { broadcastOf } from '../engine/broadcast.ts';
import { reconcileAll } from '../engine/game.ts';
import { TableState } from '../engine/table-state.ts';
import { fightOf } from '../table/combat/fight/fight.ts';
import { characterFile } from '../table/core/characters/character-file.ts';
import { isShallow, isWithinLimits } from '../table/import-limits.ts';
import { playableCommands, playWithSetup } from '../testing/command-coverage.ts';
import { missingReferences, readAsPagesDo } from '../testing/invariants.ts';
import { seededRandom } from '../testing/random.ts';
import { anyCommand, historyMove, randomMove } from '../testing/random-play.ts';
import { seatedDemo } from '../testing/seated-demo.ts';
import { byKindAndId, TestTable } from '../testing/test-table.ts';
import { MOVES } from '../testing/twins.ts';
import { goToZordScale } from './power-d6/testing/zord-battle.ts';
import { GAME_LIMITS, GAMES } from './registry.ts';

const SEEDS = [1, 2, 3, 4, 5, 6];

/** Divides the stage with broken walls, so that foes come into sight and leave it. */
function limitSight({ gm }: TestTable) {
  const scene = gm.get('table', 'table').stage;
  const add = [8, 12, 16].flatMap((x) => [
    [x, 0, x, 9, 'wall'],
    [x, 11, x, 16, 'wall'],
  ]);
  gm.must({ type: 'walls.edit', scene, add, remove: [] });
  gm.must({ type: 'fog.set', scene, fog: 'sight' });
}

function playRandomly(table: TestTable, seed: number) {
  const choices = seededRandom(seed);
  for (let n = 0; n < MOVES; n++) {
    const { seat, command } = randomMove(table, choices);
    table.seats[seat].send(command);
  }
}

test.each([...GAMES.keys()])(
  'every command of %s can be played: its frames add up, and undo takes it back',
  async (system) => {
    const unplayed = [];
    for (const [seed, type] of playableCommands(GAMES.get(system)).entries()) {
      const { table, gm, mina, spectator } = seatedDemo(system, seed);
      table.hang();
      const start = table.undoableRecords();
      const cast = {
        game: table.game,
        gm,
        seats: [gm, mina],
        send: ({ seat, command }) => cast.seats[seat].send(command).ok,
        admit: () => table.join('Guest'),
        record: () => table.record(),
        claim: (seat) => table.claim(gm.get('seat', seat).name),
      };
      if (!(await playWithSetup(cast, seededRandom(seed), type))) unplayed.push(type);
      for (const seat of [...cast.seats, spectator])
        expect(byKindAndId(seat.views), type).toEqual(byKindAndId(table.fresh(seat).views));
      while (gm.send({ type: 'history.undo' }).ok);
      expect(table.undoableRecords(), type).toEqual(start);
    }
    expect(unplayed, 'Give each a setup in shared/testing/command-setups.ts.').toEqual([]);
  },
);

/** Where random play starts: each game's demo, and the places that it would seldom reach from there. */
const OPENINGS = [
  ...[...GAMES.keys()].map((system) => [system, 'its demo', () => {}]),
  ['power-d6', 'a zord battle', goToZordScale],
];

describe.each(OPENINGS)('%s, from %s', (name, _opening, open) => {
  function demo(seed: number) {
    const { table } = seatedDemo(name, seed);
    open(table, seed);
    return table;
  }

  test.each(SEEDS.slice(1))('undo, redo and rewind keep the table sound (seed %i)', (seed) => {
    const table = demo(seed);
    const { gm, seats, game } = table;
    const start = table.undoableRecords();
    if (seed % 2 === 0) limitSight(table);
    const startedAt = table.state.latest;
    const choices = seededRandom(seed);
    for (let n = 0; n < MOVES; n++) {
      const { seat, command } = choices.oneIn(4)
        ? historyMove(table, choices, startedAt, table.state.latest)
        : randomMove(table, choices);
      if (!seats[seat].send(command).ok) continue;
      const after = `after move ${n}, ${JSON.stringify(command)}`;
      expect(missingReferences(table), after).toEqual([]);
      const { changes, posts } = reconcileAll(game, table.state, table.dice);
      expect([...changes, ...posts], after).toEqual([]);

      const viewer = choices.pick(seats);
      const fresh = table.fresh(viewer);
      expect(byKindAndId(viewer.views), after).toEqual(byKindAndId(fresh.views));
      expect(viewer.all('entry'), after).toEqual(fresh.all('entry'));
      const isPaused = viewer === table.spectator && broadcastOf(gm.views).card !== null;
      if (!isPaused) readAsPagesDo(game.rules, viewer.views, choices);
      if (viewer !== gm) readAsPagesDo(game.rules, gm.views, choices);

      if (fightOf(gm.views) && gm.all('combatant').length > 0)
        expect(game.rules.turns.passes(gm.views), after).not.toEqual([]);
      for (const { points } of gm.all('health'))
        expect(Number.isInteger(points.hp) && points.hp >= 0 && points.hp <= points.max).toBe(true);
    }
    expect(table.undoableRecords()).not.toEqual(start);
    while (gm.send({ type: 'history.undo' }).ok);
    expect(table.undoableRecords()).toEqual(start);
  });

  test('a snapshot holds the whole table', () => {
    const table = demo(1);
    playRandomly(table, 1);
    const copy = TableState.from(
      JSON.parse(JSON.stringify(table.state.snapshot())),
      (seq) => table.commits[seq - 1],
    );
    expect(byKindAndId(copy.records)).toEqual(byKindAndId(table.state.records));
    expect(copy.heldSteps).toEqual(table.state.heldSteps);
    for (const { viewer } of table.seats) {
      expect(copy.log.recent(viewer)).toEqual(table.state.log.recent(viewer));
    }
  });

  test.each(SEEDS)('a character’s file carries all of them to another table (seed %i)', (seed) => {
    const table = demo(seed);
    playRandomly(table, seed);
    const { rules } = table.game;
    const characters = table.gm.all('dossier').filter(({ id }) => rules.sheet(table.gm.views, id));
    expect(characters).not.toEqual([]);
    for (const { id } of characters) {
      table.gm.must({ type: 'dossier.write', actor: id, notes: 'Fears “moths”\n\uFFFD' });
      table.gm.must({ type: 'dossier.add-item', actor: id, item: 'Rope' });
      expect(characterFile(rules, table.spectator.views, id)).toBeUndefined();

      const other = new TestTable(name);
      const [mina, theo] = [other.join('Mina'), other.join('Theo')];
      mina.must({ type: 'character.import', text: characterFile(rules, table.gm.views, id) });
      const { actor } = mina.get('seat', mina.viewer.seat);
      const own = rules.kinds.map((kind) => kind.name);
      for (const kind of own.filter((kind) => other.gm.get(kind, actor)).concat('dossier')) {
        expect(mina.get(kind, actor)).toEqual({ ...table.gm.get(kind, id), id: actor });
      }
      expect(mina.get('health', actor)?.points).toEqual(table.gm.get('health', id)?.points);
      expect(rules.sheet(mina.views, actor)).toEqual(rules.sheet(table.gm.views, id));
      expect(theo.last('character.imported').text).toContain(table.gm.get('actor', id).name);
      expect([...theo.received, ...other.spectator.received].join()).not.toContain('moths');
    }
  });

  test('every record that play makes would pass an import', () => {
    const table = demo(2);
    playRandomly(table, 2);
    const made = table.commits.flatMap(({ changes }) => changes).filter(({ after }) => after);
    expect(made.filter(({ kind, after }) => !isWithinLimits(kind, after, GAME_LIMITS))).toEqual([]);
    expect(table.commits.filter((commit) => !isShallow(commit))).toEqual([]);
  });

  test('a spectator can change nothing', () => {
    const table = demo(1);
    const before = JSON.stringify(table.state.snapshot());
    for (const command of table.game.commands.values()) {
      expect(table.spectator.send(anyCommand(table, seededRandom(1), command)).ok).toBe(false);
    }
    expect(JSON.stringify(table.state.snapshot())).toBe(before);
  });

  test('a player learns no seat key, and no link’s secret but their own handover’s', () => {
    const table = demo(1);
    const { gm, seats, commits } = table;
    for (const role of ['gm', 'player', 'spectator'])
      gm.must({ type: 'link.replace', role, key: 'the-owner’s-seat-key' });
    for (const seat of seats.slice(2)) seat.must({ type: 'seat.offer', seat: seat.viewer.seat });
    table.claim('Mina');
    playRandomly(table, 1);
    const written = commits.flatMap(({ changes }) => changes.flatMap(({ after }) => after ?? []));
    const secrets = written.filter(({ secret }) => secret);
    expect(secrets.length).toBeGreaterThanOrEqual(9);
    const knownTo = ({ received }) => {
      const heard = received.join();
      return secrets.filter(({ secret }) => heard.includes(secret));
    };
    expect(knownTo(gm)).toEqual(secrets);
    for (const seat of seats) expect(seat.received.join()).not.toContain('-seat-key');
    for (const seat of seats.slice(1))
      expect(knownTo(seat)).toEqual(secrets.filter(({ id }) => id === seat.viewer.seat));
  });
});
