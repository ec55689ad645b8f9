import { expect, test } from 'vitest';
import { seatedDemo } from '../../../testing/seated-demo.ts';

function seated() {
  const cast = seatedDemo();
  function write(fields) {
    cast.gm.must({ type: 'handout.write', title: 'A letter', ...fields });
    return cast.gm.all('handout').at(-1).id;
  }
  return { ...cast, write };
}

test('a handout is shown to one, then to all, edited, withdrawn and deleted', () => {
  const { table, gm, mina, theo, write } = seated();
  const handout = write({ text: 'Run' });
  const read = () => [mina, theo, table.spectator].map((one) => one.get('handout', handout)?.text);
  gm.must({ type: 'handout.show', handout, seat: mina.viewer.seat });
  expect(read()).toEqual(['Run', undefined, undefined]);
  gm.must({ type: 'handout.show', handout });
  write({ handout, text: 'Hide' });
  expect(read()).toEqual(['Hide', 'Hide', 'Hide']);
  gm.must({ type: 'handout.withdraw', handout });
  expect(read()).toEqual([undefined, undefined, undefined]);
  gm.must({ type: 'handout.delete', handout });
  expect(gm.send({ type: 'handout.show', handout }).reason).toMatch(/deleted/);
});

test('tables that differ in notes and in handouts for nobody or for others send the same bytes', () => {
  const [plain, secretive] = [seated(), seated()];
  secretive.gm.must({ type: 'gm-notes.write', text: 'Theo is the mole' });
  secretive.write({ image: 'unshown.webp' });
  const handout = secretive.write({ text: 'For Mina' });
  secretive.gm.must({ type: 'handout.show', handout, seat: secretive.mina.viewer.seat });
  secretive.write({ handout, text: 'Only for Mina' });
  const [expected, got] = [plain, secretive].map(({ table, gm, theo, write }) => {
    table.dice.reseed(7);
    gm.must({ type: 'handout.show', handout: write({ text: 'For all' }) });
    return [theo, table.spectator].flatMap((seat) => [seat.received, table.fresh(seat).received]);
  });
  expect(got).toEqual(expected);
  expect(secretive.mina.received.join()).not.toMatch(/mole|unshown/);
});

test.each(['https://example.com/a.png', '//example.com', '/api/tables/b/images/a', '..', 'data:,'])(
  '%s is not one of the table’s pictures',
  (image) => {
    const { gm } = seated();
    const actor = gm.all('actor')[0].id;
    expect(gm.send({ type: 'handout.write', title: 'Map', image }).field).toBe('image');
    expect(gm.send({ type: 'portrait.set', actor, image }).field).toBe('image');
  },
);

test('undo loses neither notes nor handouts', () => {
  const { gm, write } = seated();
  gm.must({ type: 'fight.start' });
  gm.must({ type: 'gm-notes.write', text: 'Twist' });
  write({ text: 'Run' });
  gm.must({ type: 'history.undo' });
  expect([gm.all('gm-notes')[0].text, gm.all('handout').at(-1).text]).toEqual(['Twist', 'Run']);
});
