import { expect } from '@playwright/test';
import { connect } from '#shared/client/index.ts';
import { TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('what a GM does while an answer is awaited is not lost', async ({
  browser,
  request,
  server,
}) => {
  const data = { system: 'free-play', name: 'Slow' };
  const { links } = await (await request.post(`${server.url}/api/tables`, { data })).json();
  const coGm = await connect(links.gm);
  const players = [];
  for (const name of ['Ana', 'Ben']) players.push(await connect(links.player, { name }));
  const [handout, seats] = ['letter01', players.map(({ viewer }) => viewer.seat)];
  await coGm.send({ type: 'handout.add', pages: [{ id: handout, title: 'Letter' }] });
  await coGm.send({ type: 'handout.show', handout, seats, quiet: true });

  const gm = new TablePage(await browser.newPage());
  const { page } = gm;
  let held: (() => void)[] | undefined;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage((message) =>
      held ? held.push(() => upstream.send(message)) : upstream.send(message),
    );
  });
  async function unanswered(act: () => Promise<void>) {
    held = [];
    await act();
    for (const send of held) send();
    held = undefined;
  }
  await page.goto(links.gm);

  await page.getByRole('tab', { name: 'Cast' }).click();
  const name = page.getByLabel('Add to the cast');
  await name.fill('Gus');
  await unanswered(async () => {
    await name.press('Enter');
    await name.fill('Orrin');
  });
  await expect(gm.button('Edit Gus')).toBeVisible();
  await expect(gm.button('Add')).toBeEnabled();
  await expect(name).toHaveValue('Orrin');

  await page.getByRole('tab', { name: 'Journal' }).click();
  await gm.button(/^Letter/).click();
  await gm.button('Share…').click();
  await unanswered(async () => {
    for (const player of ['Ana', 'Ben']) await page.getByRole('switch', { name: player }).click();
  });
  await expect.poll(() => players.flatMap((seat) => seat.all('handout'))).toEqual([]);
  for (const seat of [coGm, ...players]) seat.close();
});
