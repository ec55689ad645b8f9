import { expect, test } from 'vitest';
import { scene } from '../../../systems/power-d6/testing/fight.ts';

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
  gm.must({ type: 'fight.start' });
  const actors = gm.all('actor').flatMap(({ id, side }) => (side === 'foes' ? id : []));
  while (gm.get('fight', 'fight').round <= 2) {
    const { acting } = gm.get('fight', 'fight');
    if (gm.get('combatant', acting).side === 'foes') gm.must({ type: 'bots.play', actors });
    else gm.must({ type: 'turn.pass', to: gm.table.game.rules.turns.passes(gm.views)[0].to });
  }
  expect(gm.all('entry').filter(({ type }) => type === 'stunt.resolved')).toEqual([]);
});
