import { expect, test } from 'vitest';
import { scene } from '../../../systems/power-d6/testing/fight.ts';
import { ActorGimmick } from '../actions/gimmick.ts';

/** Bots play the foes while the party waits. Gives the rounds in which they use a gimmick. */
function gimmickRounds(gm, rounds) {
  gm.must({ type: 'fight.start' });
  const actors = gm.all('actor').flatMap(({ id, side }) => (side === 'foes' ? id : []));
  while (gm.get('fight', 'fight').round <= rounds) {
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

function gimmickRoundsOf(foe, count) {
  const { gm } = scene({ red: { hp: 9999 } });
  gm.must({ type: 'foe.place', foe, count, at: { x: 11, y: 10 } });
  return gimmickRounds(gm, 6);
}

test('a monster, and one of a squad, use their gimmick every third round', () => {
  expect(gimmickRoundsOf('gridlock', 1)).toEqual([2, 5]);
  expect(gimmickRoundsOf('static', 3)).toEqual([2, 5]);
});

test('an unhurt foe does not heal itself', () => {
  expect(gimmickRoundsOf('rivet', 3)).toEqual([]);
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

test('a bot spends no gimmick on a bystander, who is the only one in its reach', () => {
  const { gm } = scene({ red: { hp: 9999 } });
  const gimmicks = [
    {
      name: 'Survey',
      words: 'Ninety questions.',
      reach: 'one',
      feet: 40,
      condition: { name: 'Dazed', lasts: 'next-turn' },
    },
  ];
  gm.must({ type: 'cast.save', name: 'Caller', side: 'foes', base: 'static', gimmicks });
  gm.must({ type: 'cast.save', name: 'Gus' });
  for (const [n, { id }] of gm.all('design').entries())
    gm.must({ type: 'foe.place', foe: id, at: { x: 28 + n, y: 10 } });
  expect(gimmickRounds(gm, 2)).toEqual([]);
});
