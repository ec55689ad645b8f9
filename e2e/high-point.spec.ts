import { expect } from '@playwright/test';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('a High Point ranger goes from creation to a resolved scene', async ({ browser, server }) => {
  const gm = await TablePage.open(browser, server.url);
  await gm.button('New table').click();
  await gm.page.getByLabel('Table name').fill('Cargo bay');
  await gm.page.getByRole('radio', { name: 'High Point Rangers' }).click();
  await gm.page.getByRole('switch', { name: 'Start with the demo scene' }).click();
  await gm.button('Create table').click();
  await expect(gm.button('Start turns')).toBeVisible();
  await expect(gm.page.getByRole('tab', { name: 'Forecast' })).toHaveCount(0);

  const mina = await TablePage.open(browser, await gm.link('Player'), PHONE);
  await mina.join('Mina');
  await mina.button('Build your own').click();
  await mina.page.getByLabel('Name', { exact: true }).fill('Ada Vale');
  await mina.button('Raise Reasoning').click({ clickCount: 3 });
  await mina.button('Raise Instincts').click();
  await mina.page.getByLabel('Talent 1').fill('Codes');
  await mina.button('Join the crew').click();

  await gm.button('Find Ada Vale').click();
  await gm.button('Ask for a test').click();
  await gm.page.getByRole('radio', { name: 'Reasoning' }).check();
  await gm.page.getByRole('spinbutton', { name: 'Difficulty' }).fill('7');
  await gm.button('Ask').click();
  await mina.button('Roll for Ada Vale').click();
  await mina.page.getByRole('radio', { name: 'Codes +1' }).check();
  await expect(mina.page.getByRole('table')).toContainText('3 standard dice');
  await expect(mina.page.getByRole('row', { name: 'Success' })).toContainText('37%');
  await mina.button('Roll').click();
  await expect(gm.log).toContainText('Ada Vale tests Reasoning:');
  await expect(
    mina.page.getByText('Ada Vale tests Reasoning:').filter({ visible: true }).first(),
  ).toBeVisible();
  await expect(mina.page.getByRole('tab', { name: 'Log' })).toBeHidden();

  await gm.button('Opposed test').click();
  await gm.page.getByLabel('Against').selectOption({ label: 'Smuggler' });
  await gm.button('Roll both').click();
  await expect(mina.log).toContainText(/(beats .+|tie), \d+ to \d+/);

  await gm.button('Start turns').click();
  await gm.page.getByRole('tab', { name: 'Trackers' }).click();
  await gm.button('Move Bram Tesfaye down').click();
  await expect(gm.actions).toContainText('Next: Kit Okoro');
  await gm.button('End turn').click();
  await expect(gm.acting).toContainText('Kit Okoro');
  await gm.region('Counters').getByRole('button', { name: 'Lower Minutes to launch' }).click();
  await expect(mina.region('Counters').getByRole('status')).toHaveText('4');
  await expect(mina.log).toContainText('Minutes to launch goes from 5 to 4.');
  await gm.page.getByRole('tab', { name: 'Sheet' }).click();
  await gm.page.getByLabel('Whose sheet').selectOption({ label: 'Ada Vale' });
  await expect(gm.page.getByRole('article', { name: 'Ada Vale’s sheet' })).toContainText(
    'Codes +1',
  );
  await gm.region('Turn order').getByRole('button', { name: 'Ada Vale' }).click();
  await gm.page.getByRole('menuitem', { name: 'Give the turn to Ada Vale' }).click();
  await expect(mina.button('End turn')).toBeVisible();
  await mina.button('Log').click();
  await expect(mina.log).toBeVisible();
  await mina.button('End turn').click();
  await gm.button('End turns').click();
  await expect(mina.log).toContainText('The turns are over.');
  expect([...gm.errors, ...mina.errors]).toEqual([]);
});
