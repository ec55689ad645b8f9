import { describe, expect, test } from 'vitest';
import { TableState } from '../engine/table-state.ts';
import { characterFile } from '../table/characters/character-file.ts';
import { fightOf } from '../table/fight/fight.ts';
import { isPlausible } from '../table/plausible.ts';
import { luck } from '../testing/luck.ts';
import { anyCommand, randomMove } from '../testing/random-play.ts';
import { byKindAndId, TestTable } from '../testing/test-table.ts';
import { goToZordScale } from './power-d6/testing/zord-battle.ts';
import { GAMES } from './registry.ts';

const SEEDS = [1, 2, 3, 4, 5, 6];
const MOVES = 300;

/** The demo, with two players who have characters and one who has none. */
function seatedDemo(system: string, seed: number) {
  const table = new TestTable(system, { demo: true, seed });
  const [first, second] = table.gm.all('actor').filter(({ side }) => side === 'party');
  table.join('Mina', first.id);
  table.join('Theo', second.id);
  table.join('Late');
  return table;
}

function playRandomly(table: TestTable, seed: number, afterEach = () => {}) {
  const choices = luck(seed);
  for (let n = 0; n < MOVES; n++) {
    const { seat, command } = randomMove(table, choices);
    table.seats[seat].send(command);
    afterEach();
  }
}

/** Where random play starts: each game's demo, and the places that it would seldom reach from there. */
const OPENINGS = [
  ...[...GAMES.keys()].map((system) => [system, 'its demo', () => {}]),
  ['power-d6', 'a zord battle', goToZordScale],
];

describe.each(OPENINGS)('%s, from %s', (name, _opening, open) => {
  function demo(seed: number) {
    const table = seatedDemo(name, seed);
    open(table, seed);
    return table;
  }

  test.each(SEEDS)('frames add up to a fresh projection (seed %i)', (seed) => {
    const table = demo(seed);
    let turn = 0;
    playRandomly(table, seed, () => {
      const seat = table.seats[turn++ % table.seats.length];
      const fresh = table.fresh(seat);
      expect(byKindAndId(seat.views)).toEqual(byKindAndId(fresh.views));
      expect(seat.all('entry')).toEqual(fresh.all('entry'));
    });
  });

  test.each(SEEDS)('a fight never stalls, and health stays in bounds (seed %i)', (seed) => {
    const table = demo(seed);
    const { views, all } = table.gm;
    playRandomly(table, seed, () => {
      if (fightOf(views) && all('combatant').length > 0) {
        expect(table.game.rules.turns.passes(views)).not.toEqual([]);
      }
      for (const { points } of all('health')) {
        expect(Number.isInteger(points.hp) && points.hp >= 0 && points.hp <= points.max).toBe(true);
      }
    });
  });

  test.each(SEEDS)('undoing everything restores the start (seed %i)', (seed) => {
    const table = demo(seed);
    const start = table.story();
    playRandomly(table, seed);
    expect(table.story()).not.toEqual(start);
    while (table.gm.send({ type: 'history.undo' }).ok);
    expect(table.story()).toEqual(start);
  });

  test('a snapshot holds the whole table', () => {
    const table = demo(1);
    playRandomly(table, 1);
    const copy = TableState.from(JSON.parse(JSON.stringify(table.state.snapshot())));
    expect(byKindAndId(copy.records)).toEqual(byKindAndId(table.state.records));
    expect(copy.steps).toEqual(table.state.steps);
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
    expect(made.filter(({ kind, after }) => !isPlausible(kind, after))).toEqual([]);
  });

  test('a spectator can change nothing', () => {
    const table = demo(1);
    const before = JSON.stringify(table.state.snapshot());
    for (const command of table.game.commands.values()) {
      expect(table.spectator.send(anyCommand(table, luck(1), command)).ok).toBe(false);
    }
    expect(JSON.stringify(table.state.snapshot())).toBe(before);
  });

  test('no link secret or seat key reaches a player or a spectator', () => {
    const table = demo(1);
    playRandomly(table, 1);
    expect(table.gm.received.join()).toContain('player-secret');
    for (const seat of table.seats.slice(1))
      expect(seat.received.join()).not.toMatch(/-secret|-seat-key/);
  });

  test.each(SEEDS)(
    'tables that differ only in secrets look the same from every seat but the GM’s (seed %i)',
    (seed) => {
      const [plain, secretive] = [demo(seed), demo(seed)];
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
        if (seat > 0) expect(got).toEqual(expected);
      }
      for (const [n, seat] of plain.seats.entries()) {
        if (n === 0) continue;
        expect(secretive.seats[n].received).toEqual(seat.received);
        expect(secretive.fresh(secretive.seats[n]).received).toEqual(plain.fresh(seat).received);
      }
      expect(secretive.gm.received).not.toEqual(plain.gm.received);
    },
  );
});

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
