import { expect, test } from 'vitest';
import { scene } from '#shared/systems/power-d6/testing/fight.ts';
import { isPreparing } from './first-steps.tsx';

test('the checklist goes when an episode plays its first scene', () => {
  const { gm } = scene({ red: {} });
  gm.must({ type: 'episode.add', name: 'Pilot' });
  const order = gm.all('running-order')[0].id;
  const plan = { type: 'scene', scene: gm.all('scene')[0].id };
  gm.must({ type: 'episode.add-step', order, plan });
  gm.must({ type: 'episode.start', order });
  expect(isPreparing(gm.views)).toBe(true);
  gm.must({ type: 'episode.play', order, step: gm.get('running-order', order).steps[0].id });
  expect(isPreparing(gm.views)).toBe(false);
});
