import { expect, test } from 'vitest';
import { connect } from '#shared/client/index.ts';
import { testSeat, testServer } from '../testing/in-process.ts';

async function demo() {
  const server = await testServer();
  const { links } = await server.newTable();
  const [gm, mina, spectator] = await Promise.all([
    testSeat(links.gm),
    testSeat(links.player, { name: 'Mina' }),
    testSeat(links.spectator),
  ]);
  return {
    server,
    links,
    gm,
    mina,
    spectator,
    monster: gm.all('token').find(({ hidden }) => hidden),
  };
}

test('a seat shows a command’s result by the time that it resolves', async () => {
  const { mina } = await demo();
  expect(await mina.send({ type: 'chat.say', text: '/r 2d1+1' })).toEqual({ ok: true });
  expect(mina.all('entry').at(-1).roll.total).toBe(3);
});

test('a hidden token’s moves and drags reach only the GM', async () => {
  const { gm, mina, spectator, monster, links } = await demo();
  const heard = [];
  for (const seat of [mina, spectator]) {
    for (const event of ['frame', 'signal']) seat.on(event, (what) => heard.push(what));
  }
  const otherGm = await testSeat(links.gm);
  const dragged = new Promise((resolve) => otherGm.on('signal', resolve));
  gm.signal({ type: 'drag', drags: [{ token: monster.id, to: { x: 1, y: 1 } }] });
  await gm.send({ type: 'token.move', token: monster.id, to: { x: 1, y: 1 } });
  await dragged;
  // An answer comes after whatever was sent to that socket before it.
  await Promise.all([mina, spectator].map((seat) => seat.send({ type: 'nothing' })));
  expect(heard).toEqual([]);
  expect(mina.get('token', monster.id)).toBeUndefined();
});

test('a drag ends on every screen when its owner vanishes', async () => {
  const { gm, spectator } = await demo();
  const token = spectator.all('token')[0].id;
  const seen = [];
  spectator.on('signal', ({ type, drags }) => seen.push(drags ? drags[0].to : type));
  gm.signal({ type: 'drag', drags: [{ token, to: { x: 1, y: 1 } }] });
  gm.signal({ type: 'ping', scene: gm.all('scene')[0].id, at: { x: 1, y: 1 } });
  await expect.poll(() => seen).toHaveLength(2);
  gm.close();
  await expect.poll(() => seen).toEqual([{ x: 1, y: 1 }, 'ping', null]);
});

test('a key gives the same seat again; a namesake gets another', async () => {
  const { mina, links } = await demo();
  expect((await testSeat(links.player, { key: mina.key })).viewer).toEqual(mina.viewer);
  const namesake = await testSeat(links.player, { name: ' mina ' });
  expect(namesake.get('seat', namesake.viewer.seat).name).toBe('mina 2');
});

test('everyone sees who is connected', async () => {
  const { gm, mina, spectator } = await demo();
  await expect
    .poll(() => spectator.presence.seats.toSorted())
    .toEqual([gm.viewer.seat, mina.viewer.seat].toSorted());
  mina.close();
  await expect.poll(() => spectator.presence).toEqual({ seats: [gm.viewer.seat], spectators: 1 });
});

test('a wrong link says so, and a link as people paste it works', async () => {
  const { server, links } = await demo();
  const other = await server.newTable();
  const [address, secret] = links.gm.split('#');
  const wrong = [
    address,
    links.gm.slice(0, -1),
    `${server.url}/t/none#${secret}`,
    `${address}#${other.links.gm.split('#')[1]}`,
  ];
  for (const link of wrong) await expect(connect(link)).rejects.toMatchObject({ code: 'bad-link' });
  await expect(connect(links.player)).rejects.toMatchObject({
    code: 'name-needed',
    tableName: 'Test',
    system: 'power-d6',
  });
  expect((await testSeat(` <${links.gm.toUpperCase()}>.\n`)).viewer.role).toBe('gm');
});

test.each([
  [null, '“command” must be a set of named fields.'],
  [{}, '“type” is missing.'],
  [{ type: 'constructor' }, 'This table has no command called “constructor”.'],
  [{ type: 'token.move', token: 'a', to: { x: 1.5, y: 1 } }, '“x” must be a whole number.'],
  [{ type: 'token.hide', token: 'a', hidden: true }, 'Only the GM can do that.'],
  [
    { type: 'chat.say', text: 'a'.repeat(300_000) },
    'That is too large: a command can be at most 256 kB.',
  ],
])('bad command %# gets a plain reason, and the seat plays on', async (command, reason) => {
  const { mina } = await demo();
  expect(await mina.send(command)).toMatchObject({ ok: false, reason });
  expect(mina.revision).toBe(0);
  expect(await mina.send({ type: 'chat.say', text: 'Still here' })).toEqual({ ok: true });
});
