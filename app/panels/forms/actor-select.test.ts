import { expect, test } from 'vitest';
import { seatedDemo } from '#shared/testing/seated-demo.ts';
import { actorOptions } from './actor-select.tsx';

test('the choice of an opponent leaves out only the roller', () => {
  const { gm, actor } = seatedDemo('high-point');
  const { stage } = gm.get('table', 'table');
  const offered = (except?) => actorOptions(gm.views, stage, except).map(({ value }) => value);
  expect(offered()).toContain(actor);
  expect(offered(actor)).toEqual(offered().filter((id) => id !== actor));
});
