import { expect, test } from 'vitest';
import { scene } from '../../../systems/power-d6/testing/fight.ts';
import { ActorGimmick } from '../actions/gimmick.ts';

/** The rounds, of the first six, in which these foes' bots use a gimmick on a ranger who only waits. */
function showtimes(foe, count) {
  const { gm } = scene({ red: { hp: 9999 } });
  gm.must({ type: 'foe.place', foe, count, at: { x: 11, y: 10 } });
  gm.must({ type: 'fight.start' });
  const actors = gm.all('enemy').map(({ id }) => id);
  while (gm.get('fight', 'fight').round <= 6) {
    const { acting } = gm.get('fight', 'fight');
    if (gm.get('combatant', acting).side === 'foes') gm.must({ type: 'bots.play', actors });
    else gm.must({ type: 'turn.pass', to: gm.table.game.rules.turns.passes(gm.views)[0].to });
  }
  let round = 0;
  return gm.all('entry').flatMap(({ type }) => {
    if (type === 'round.began') round++;
    return type === 'stunt.resolved' ? [round] : [];
  });
}

test('a monster, and one of a squad, use their gimmick every third round', () => {
  expect(showtimes('gridlock', 1)).toEqual([2, 5]);
  expect(showtimes('static', 3)).toEqual([2, 5]);
});

test('an unhurt foe does not heal itself', () => {
  expect(showtimes('rivet', 3)).toEqual([]);
});

test('a gimmick whose dice only version 0.1 could read says so, and is not spent for nothing', () => {
  const { gm } = scene({ red: {} });
  gm.must({ type: 'foe.place', foe: 'gridlock', at: { x: 11, y: 10 } });
  const [{ id: actor, gimmick }] = gm.all('trick');
  gm.table.arrange(({ tx }) =>
    tx.put(ActorGimmick, { id: actor, gimmick: { ...gimmick, dice: '3d6x2', effect: 'damage' } }),
  );
  gm.must({ type: 'fight.start' });
  gm.must({ type: 'turn.pass', to: actor, waive: true });

  const target = gm.all('actor').find(({ side }) => side === 'party').id;
  const refusal = { ok: false, reason: expect.stringContaining('To multiply, write *2.') };
  expect(gm.send({ type: 'actor.act', actor, action: 'gimmick', target })).toMatchObject(refusal);
  const objects = [{ kind: 'token', id: target }];
  expect(gm.send({ type: 'gimmick.use', actor, objects })).toMatchObject(refusal);
});
