import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MEGABYTE } from '#shared/engine/size.ts';
import { tilePath } from '#shared/table/map/scenes/picture.ts';
import { LIMITS } from '../access/limits.ts';
import { testSeat } from '../testing/in-process.ts';
import { blank, noise, uploadTable } from '../testing/uploads.ts';
import { unzip, zipUp } from '../testing/zips.ts';

const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());
const named = (seat, kind, name) => seat.all(kind).find((one) => (one.name ?? one.title) === name);

async function must(seat, command) {
  expect(await seat.send(command), command.type).toMatchObject({ ok: true });
}

/** Another table on the same server, with a GM and a player. */
async function secondTable({ server }, options = {}) {
  const { links } = await server.newTable({ demo: false, ...options });
  return { gm: await testSeat(links.gm), player: await testSeat(links.player, { name: 'Zack' }) };
}

/** An episode with one of everything, and beside it things that are no part of it. */
async function preparedEpisode() {
  const table = await uploadTable();
  const { gm, player, post } = table;
  const picture = await blank(600, 400, 'teal').png().toBuffer();
  const scene = (await post('/scenes?filename=Cave_12x8.png', picture)).id;
  const image = (await post('/images?for=portrait', picture)).url.split('/').at(-1);
  const points = [1, 4].flatMap((x) => [
    { x, y: 1 },
    { x, y: x + 2 },
  ]);
  const box = { x: 9, y: 6, width: 1, height: 1 };
  for (const command of [
    { type: 'cast.save', name: 'Vex', side: 'foes', base: 'gridlock', image, notes: 'a twin' },
    { type: 'cast.save', name: 'Mentor' },
    { type: 'cast.save', name: 'Next week’s villain' },
    { type: 'story.add', backdrop: 'lair' },
    { type: 'walls.edit', scene, add: [[6, 0, 6, 5, 'secret']] },
    { type: 'prop.add', scene, props: [{ image, box }] },
    { type: 'light.add', scene, lights: [{ at: { x: 2, y: 2 } }] },
    { type: 'zone.add', scene, points, terrain: 'hazard', harm: { dice: '1d6' } },
    { type: 'drawing.add', scene, shape: 'text', text: 'trapdoor', points: [points[0]] },
    { type: 'foe.place', foe: 'rivet', scene, at: { x: 8, y: 1 }, count: 2, hidden: true },
    { type: 'episode.add', name: 'The Twin' },
  ])
    await must(gm, command);
  const [vex, mentor] = ['Vex', 'Mentor'].map((name) => named(gm, 'design', name).id);
  const [lair, order] = [named(gm, 'scene', 'Lair').id, gm.all('running-order')[0].id];
  const pages = [
    {
      id: 'briefing1',
      title: 'Briefing',
      text: `[[page:clue0001|Clue]] [[cast:${vex}|Vex]] ![](${image})`,
    },
    { id: 'clue0001', title: 'Clue', text: ':::secret\nthe key\n:::\n[[page:finale01|Finale]]' },
    { id: 'finale01', title: 'Finale', text: 'Next season' },
    { id: 'pinned01', title: 'Pinned', text: 'A note on the map. See [[legend]].' },
    { id: 'legend01', title: 'Legend', text: 'Linked by its title' },
  ];
  for (const command of [
    { type: 'foe.place', foe: vex, scene, at: { x: 2, y: 5 } },
    { type: 'story.present', scene: lair, who: mentor },
    { type: 'handout.add', pages },
    { type: 'handout.pin', handout: 'pinned01', scene, at: { x: 1, y: 1 } },
    { type: 'handout.show', handout: 'briefing1' },
    ...[
      { type: 'scene', scene: lair },
      { type: 'page', page: 'briefing1' },
      { type: 'enemies', foe: 'rivet', scene, at: { x: 1, y: 1 } },
    ].map((plan) => ({ type: 'episode.add-step', order, plan })),
    { type: 'fog.set', scene, fog: 'painted' },
    { type: 'fog.paint', scene, shapes: [points], revealed: true },
    { type: 'scene.stage', scene },
  ])
    await must(gm, command);
  await must(player, { type: 'drawing.add', scene, shape: 'text', text: 'Mina was here', points });
  const { actor } = gm.get('design', vex);
  await must(gm, { type: 'actor.edit', actor, settings: [{ dial: 'hp', value: 1 }] });
  const rivet = named(gm, 'actor', 'Rivet').id;
  await must(gm, { type: 'actor.edit', actor: rivet, settings: [{ dial: 'max-hp', value: 77 }] });
  const path = `/episodes/${order}/export`;
  return { ...table, scene, image, path, zip: await bytesOf(await gm.fetch(path)) };
}

test('an episode arrives whole and unplayed, in one secret step, and twice over', async () => {
  const source = await preparedEpisode();
  const { zip, post } = source;
  const packed = Object.values(await unzip(zip)).join();
  for (const left of ['Mina', 'Next week', 'Next season', 'explored":true', source.gm.viewer.seat])
    expect(packed).not.toContain(left);

  const { gm, player } = await secondTable(source);
  await must(gm, { type: 'chat.say', text: 'before' });
  await must(player, { type: 'chat.say', text: 'caught up' });
  const before = player.views.toJSON();
  const { status, added } = await post('/import', zip, gm);
  expect(status).toBe(201);
  await must(gm, { type: 'chat.say', text: 'after' });
  await must(player, { type: 'chat.say', text: 'caught up' });
  expect({ ...player.views.toJSON(), entry: [] }).toEqual({ ...before, entry: [] });

  const [cave, vex] = [named(gm, 'scene', 'Cave'), named(gm, 'design', 'Vex')];
  const onMap = (kind) => gm.all(kind).filter(({ scene }) => scene === cave.id);
  expect(cave.id).not.toBe(source.scene);
  for (const kind of ['walls', 'prop', 'light', 'zone', 'drawing', 'handout-pin'])
    expect(onMap(kind), kind).toHaveLength(1);
  expect(onMap('explored')).toEqual([]);
  const places = (seat) => seat.all('token').map(({ cell, hidden, size }) => [cell, hidden, size]);
  expect(places(gm)).toEqual(places(source.gm));
  expect(new Set(gm.all('actor').map(({ squad }) => squad)).size).toBe(2);
  expect(gm.all('health').map(({ points }) => points)).toContainEqual({ hp: 77, max: 77 });
  const { hp, max } = gm.get('health', vex.actor).points;
  expect([hp, vex.notes]).toEqual([max, 'a twin']);
  expect(gm.all('cast-presence')).toMatchObject([{ who: named(gm, 'design', 'Mentor').id }]);
  expect(gm.all('running-order')[0].steps).toMatchObject([
    { scene: named(gm, 'scene', 'Lair').id },
    { page: named(gm, 'handout', 'Briefing').id },
    { foe: 'rivet', scene: cave.id },
  ]);
  const titles = gm.all('handout').map(({ title }) => title);
  expect(titles.sort()).toEqual(['Briefing', 'Clue', 'Legend', 'Pinned']);
  const { answer } = await gm.ask('page', { handout: named(gm, 'handout', 'Briefing').id });
  const clue = named(gm, 'handout', 'Clue').id;
  expect(answer.text).toBe(`[[page:${clue}|Clue]] [[cast:${vex.id}|Vex]] ![](${vex.image})`);
  for (const path of [`/images/${vex.image}`, tilePath(cave.id, { level: 0, column: 0, row: 0 })])
    expect([(await gm.fetch(path)).status, (await player.fetch(path)).status]).toEqual([200, 404]);

  const again = await post('/import', zip, gm);
  const ids = [added, again.added].flatMap((one) => [...new Set(Object.values(one).flat())]);
  expect([again.status, new Set(ids).size]).toEqual([201, ids.length]);
  await must(gm, { type: 'history.undo' });
  expect(gm.all('running-order').map(({ id }) => id)).toEqual(added['running-order']);
  expect(gm.all('token')).toHaveLength(3);
});

test('a bad file gets a reason, and changes nothing', async () => {
  const source = await preparedEpisode();
  const { gm, post, files, scene, image, zip } = source;
  const good = await unzip(zip);
  const edited = (name, edit) => {
    const json = JSON.parse(good[name].toString());
    edit(json);
    return zipUp({ ...good, [name]: JSON.stringify(json) });
  };
  const records = (edit) => edited('records.json', edit);
  const map = Object.keys(good).find((name) => name.startsWith('maps/'));
  const { [`images/${image}`]: _, ...withoutImage } = good;
  const cases = [
    [Buffer.from('text'), /not a zip/],
    [await bytesOf(await gm.fetch('/export')), /front page/],
    [await edited('rollcall.json', (file) => (file.game = 'osr')), /this table plays/],
    [await edited('rollcall.json', (file) => (file.format = 99)), /newer Rollcall/],
    [await edited('rollcall.json', (file) => (file.kind = 'cast')), /cannot be imported/],
    [await zipUp({ ...good, 'records.json': '[' }), /not a list of records/],
    [await zipUp({ ...good, 'records.json': '{}' }), /nothing to import/],
    [await zipUp(withoutImage), /has no images/],
    [await zipUp({ ...good, [`images/${image}`]: 'text' }), /^images/],
    [await zipUp({ ...good, [map]: await blank(600, 400).png().toBuffer() }), /not the map/],
    [await records((all) => (all.seat = [{ id: 'a' }])), /“seat”, which cannot/],
    [await records((all) => all.prop.push(all.prop[0])), /one id/],
    [await records((all) => (all.scene[0].columns = 1e6)), /scene › item 1 › columns/],
    [await records((all) => (all.prop[0].scene = all.light[0].id)), /does not hold/],
    [await records((all) => (all.token[0].cell.x = 99)), /off the map/],
    [await records((all) => (all.zone[0].harm.dice = 'lots')), /zone › item 1 › harm › dice/],
    [await records((all) => (all['running-order'][0].steps[2].foe = 'nobody')), /“nobody”/],
    // The table has this scene, and the file must not reach it.
    [
      await records((all) => (all.scene = all.scene.filter(({ id }) => id !== scene))),
      /does not hold/,
    ],
  ];
  const before = [gm.views.toJSON(), (await files()).length];
  for (const [body, reason] of cases)
    expect(await post('/import', body)).toEqual({
      status: 400,
      error: expect.stringMatching(reason),
    });
  expect([gm.views.toJSON(), (await files()).length]).toEqual(before);
  expect(await (await source.server.post('/api/tables/import', zip)).json()).toEqual({
    error: expect.stringMatching(/episode file/),
  });
});

test.each(['power-d6', 'osr', 'high-point', 'free-play'])(
  '%s: the cast and a demo’s enemies travel',
  async (system) => {
    const table = await uploadTable();
    const from = (await secondTable(table, { system, demo: true })).gm;
    const to = (await secondTable(table, { system })).gm;
    await must(from, { type: 'cast.save', name: 'Dr. Ada', art: '/art/cast/scientist.svg' });
    await must(from, { type: 'episode.add', name: 'Demo' });
    const [{ id: order }] = from.all('running-order');
    const plan = { type: 'scene', scene: from.get('table', 'table').stage };
    await must(from, { type: 'episode.add-step', order, plan });
    for (const path of ['/cast/export', `/episodes/${order}/export`])
      expect(await table.post('/import', await bytesOf(await from.fetch(path)), to)).toMatchObject({
        status: 201,
      });
    await must(to, { type: 'chat.say', text: 'caught up' });
    expect(to.all('design')).toEqual([{ ...from.all('design')[0], id: expect.any(String) }]);
    const foes = (seat) =>
      seat
        .all('token')
        .filter(({ side }) => side !== 'party')
        .map(({ id, cell }) => [seat.get('actor', id).name, cell]);
    expect(foes(to)).toEqual(foes(from));
    expect(to.all('token')).toHaveLength(foes(from).length);
  },
);

test('free play’s figures travel with their sheets as they are on the map', async () => {
  const table = await uploadTable();
  const from = (await secondTable(table, { system: 'free-play', demo: true })).gm;
  const to = (await secondTable(table, { system: 'free-play' })).gm;
  await must(from, { type: 'cast.save', name: 'Vex', unique: true });
  await must(from, { type: 'foe.place', foe: from.all('design')[0].id, at: { x: 3, y: 3 } });
  const sheet = {
    bars: [{ name: 'Nerve', value: 2, max: 5 }],
    values: [{ name: 'Wit', value: 4 }],
  };
  for (const name of ['Vex', 'Guard'])
    await must(from, { type: 'sheet.edit', actor: named(from, 'actor', name).id, ...sheet });
  await must(from, { type: 'episode.add', name: 'Dig' });
  const [{ id: order }] = from.all('running-order');
  const plan = { type: 'scene', scene: from.get('table', 'table').stage };
  await must(from, { type: 'episode.add-step', order, plan });
  const zip = await bytesOf(await from.fetch(`/episodes/${order}/export`));
  expect(await table.post('/import', zip, to)).toMatchObject({ status: 201 });
  await must(to, { type: 'chat.say', text: 'caught up' });
  for (const name of ['Vex', 'Guard'])
    expect(to.get('free-sheet', named(to, 'actor', name).id), name).toMatchObject(sheet);
});

test('pictures count toward the quota together, and a lost one does not stop a file', async () => {
  const picture = await noise(200).png().toBuffer();
  const probe = await uploadTable();
  const sample = (await probe.post('/images?for=portrait', picture)).url.split('/').at(-1);
  const { length } = await bytesOf(await probe.gm.fetch(`/images/${sample}`));
  // There is room for three such pictures, and not for four.
  const table = await uploadTable({
    limits: { ...LIMITS, tableMegabytes: (3.5 * length) / MEGABYTE },
  });
  const { gm, post, files, server } = table;
  const images = [];
  for (const name of ['One', 'Two']) {
    const { url } = await post('/images?for=portrait', picture);
    images.push(url.split('/').at(-1));
    await must(gm, { type: 'cast.save', name, image: images.at(-1) });
  }
  const refusal = await post('/import', await bytesOf(await gm.fetch('/cast/export')));
  expect([refusal.status, (await files()).length]).toEqual([413, 2]);

  await rm(join(server.data, 'assets', gm.table, 'images', images[0]));
  const response = await gm.fetch('/cast/export');
  expect(response.headers.get('Rollcall-Missing-Pictures')).toBe('1');
  expect(await post('/import', await bytesOf(response))).toMatchObject({ missingPictures: 1 });
});
