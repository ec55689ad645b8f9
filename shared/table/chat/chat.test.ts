import { expect, test } from 'vitest';
import { scene } from '../../systems/power-d6/testing/fight.ts';

test.each(['/r 2d6+1', '/R 2D6 + 1', ' /roll  2d6 +1\r\n', '/r2d6+1', '/r\u00a0d6+d6+3−2'])(
  '%j rolls',
  (text) => {
    const { gm, spectator, dice } = scene({});
    dice.next(4, 3);
    gm.must({ type: 'chat.say', text });
    expect(spectator.last('dice.rolled').roll.total).toBe(8);
  },
);

test.each(['/r', '/r 2d', '/r 1000000d6', '/r 1d0', '/dance', '', 'a'.repeat(2001)])(
  '%.20s is refused and posts nothing',
  (text) => {
    const { gm } = scene({});
    expect(gm.send({ type: 'chat.say', text })).toMatchObject({ ok: false, field: 'text' });
    expect(gm.all('entry')).toEqual([]);
  },
);

test('a line is signed with the seat’s name, whatever the command claims', () => {
  const { red, spectator } = scene({ red: {} });
  red.seat.must({ type: 'chat.say', text: '<b>hi</b>', speaker: 'GM' });
  expect(spectator.last('chat.said')).toMatchObject({ speaker: 'Red’s player', text: '<b>hi</b>' });
});
