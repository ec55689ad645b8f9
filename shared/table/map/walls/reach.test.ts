import { expect, test } from 'vitest';
import { skirmish } from '../../../systems/osr/testing/skirmish.ts';
import { fight, scene } from '../../../systems/power-d6/testing/fight.ts';
import { ActorGimmick, gimmickAction } from '../../combat/actions/gimmick.ts';

function wallIn(gm, actor, type = 'wall') {
  const { scene, cell } = gm.get('token', actor);
  const [left, top, right, bottom] = [cell.x, cell.y, cell.x + 1, cell.y + 1];
  const add = [
    [left, top, right, top, type],
    [right, top, right, bottom, type],
    [right, bottom, left, bottom, type],
    [left, bottom, left, top, type],
  ];
  gm.must({ type: 'walls.edit', scene, add });
}

test('a sonic scream does not pass a wall', () => {
  const { gm, hero, act } = skirmish('sonic-scream');
  wallIn(gm, hero);
  expect(act('sonic-scream').reason).toMatch(/No enemy/);
});

test('an area gimmick passes a window, and not a wall', () => {
  const { table, gm, red, soldier } = fight({ soldier: {}, red: {} });
  const gimmick = {
    name: 'Blast',
    words: '',
    dice: '1d6',
    effect: 'damage',
    reach: 'all',
    feet: 30,
  };
  table.arrange(({ tx }) => tx.put(ActorGimmick, { id: soldier.id, gimmick }));
  wallIn(gm, red.id, 'window');
  expect(gimmickAction(gm.views, soldier.id).objection).toBeUndefined();
  wallIn(gm, red.id);
  expect(gimmickAction(gm.views, soldier.id).objection).toMatch(/Nobody/);
});

test('a door on the edge of a chunk opens from the side that has been seen', () => {
  const { gm, red } = scene({ red: { at: [15, 10] } });
  const { id } = gm.all('scene')[0];
  const add = [
    [16, 0, 16, 10, 'wall'],
    [16, 10, 16, 11, 'closed'],
    [16, 11, 16, 99, 'wall'],
  ];
  gm.must({ type: 'walls.edit', scene: id, add });
  gm.must({ type: 'fog.set', scene: id, fog: 'sight' });
  expect(red.seat.send({ type: 'door.use', scene: id, at: { x: 16, y: 10.5 } }).ok).toBe(true);
});
