import { expect, test } from 'vitest';
import { uploadTable } from '../testing/uploads.ts';

const TEXT = '[[the docks]] [[Vex|her]] [[cast: Vex]] `[[The Docks]]` [[2d6]] [[Nowhere]]';

/** A table that has an episode, and can import a copy of it. */
async function tableWithEpisode() {
  const { gm, post } = await uploadTable();
  const must = async (command) => expect(await gm.send(command)).toMatchObject({ ok: true });
  const pages = [
    { id: 'briefing', title: 'Briefing', text: TEXT },
    { id: 'docks001', title: 'The Docks', text: '[[Finale]]' },
    { id: 'finale01', title: 'Finale' },
  ];
  await must({ type: 'handout.add', pages });
  await must({ type: 'cast.save', name: 'Vex' });
  await must({ type: 'episode.add', name: 'Pilot' });
  const [{ id: order }] = gm.all('running-order');
  await must({ type: 'episode.add-step', order, plan: { type: 'page', page: 'briefing' } });
  const zip = Buffer.from(await (await gm.fetch(`/episodes/${order}/export`)).arrayBuffer());
  return {
    must,
    importCopy: async () => (await post('/import', zip)).added,
    textOf: async (handout) => (await gm.ask('page', { handout })).answer?.text,
    pageIds: () => gm.all('handout').map(({ id }) => id),
  };
}

test('a link by name opens its own copy’s target, or stays a name if the file lacks that', async () => {
  const { importCopy, textOf } = await tableWithEpisode();
  const { handout, design } = await importCopy();
  const [[briefing, docks], [vex]] = [handout, design];
  expect(await textOf(briefing)).toBe(
    `[[page:${docks}|The Docks]] [[cast:${vex}|her]] [[cast:${vex}|Vex]] \`[[The Docks]]\` [[2d6]] [[Nowhere]]`,
  );
  expect([await textOf(docks), await textOf('briefing')]).toEqual(['[[Finale]]', TEXT]);
});

test('undo takes an import’s pages back, and redo adds them again', async () => {
  const { must, importCopy, textOf, pageIds } = await tableWithEpisode();
  const before = pageIds();
  const { handout } = await importCopy();
  const texts = await Promise.all(handout.map(textOf));
  for (let round = 0; round < 2; round++) {
    await must({ type: 'history.undo' });
    expect(pageIds()).toEqual(before);
    await must({ type: 'history.redo' });
    expect(await Promise.all(handout.map(textOf))).toEqual(texts);
  }
});

test('undo keeps an imported page that has been typed in or shared', async () => {
  const { must, importCopy, textOf, pageIds } = await tableWithEpisode();
  const [shared, typed] = (await importCopy()).handout;
  await must({ type: 'handout.show', handout: shared });
  await must({ type: 'handout.edit', handout: typed, revision: 0, splices: [[0, 0, 'Mine ']] });
  await must({ type: 'history.undo' });
  expect(pageIds()).toEqual(expect.arrayContaining([shared, typed]));
  await must({ type: 'history.redo' });
  expect(await textOf(typed)).toBe('Mine [[Finale]]');
});
