import { expect } from '@playwright/test';
import { connect } from '#shared/client/index.ts';
import { demoOn } from './testing/demo.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('the GM mends a roll, saves another, and pages back past a whisper', async ({
  browser,
  server,
}) => {
  const links = await demoOn(server.url);
  const gm = await TablePage.open(browser, links.gm);
  const message = gm.page.getByLabel('Message');

  await gm.say('/r 4d6kh3 + @luck');
  await expect(message).toHaveAccessibleDescription(/select one token/);
  await gm.page.keyboard.type('2 # The first roll\n');
  await expect(gm.log).toContainText('4d6kh3 + 2 (The first roll)');
  await expect(gm.log.getByRole('img', { name: /dropped/ })).toHaveCount(1);
  await message.press('ArrowUp');
  await expect(message).toHaveValue('/r 4d6kh3 + 2 # The first roll');

  await message.fill('/gm');
  await message.press('Tab');
  await gm.page.keyboard.type('4dF + 6d4! + 5d6>=4\n');
  await expect(gm.log).toContainText('GM only');

  await gm.button('Dice tray').click();
  for (const key of ['Add a d6', '+1', 'Add a d6']) await gm.button(key).click();
  await gm.page.getByLabel('Save as').fill('Stab');
  await gm.button('Save').click();
  await gm.button('Stab 2d6 + 1').click();
  await expect(gm.log).toContainText('2d6 + 1 (Stab)');

  const mina = await TablePage.open(browser, links.player, PHONE);
  await mina.join('Mina Park');
  await mina.pickRanger('Rafa');
  await mina.button('Log').click();
  await mina.say('/r 4d6kh3 + 4dF + 4d4! + 4d6>=4 + @accuracy');
  await mina.page.getByLabel('Message').fill('/w mi');
  await mina.page.getByRole('option', { name: 'Mina Park' }).tap();
  await mina.page.keyboard.type('A note to myself [[d6]]\n');
  await expect(mina.log).toContainText('Whisper to Mina Park');
  await mina.page.getByLabel('Message').fill('/');

  const seat = await connect(links.gm);
  for (let line = 0; line < 200; line++)
    await seat.send({ type: 'chat.say', text: `Line ${line}.` });
  seat.close();
  await expect(gm.log).toContainText('Line 199.', { timeout: 60_000 });
  // The rest are typed faster than the server answers.
  await message.evaluate(async (input: HTMLTextAreaElement) => {
    for (let line = 200; line < 210; line++) {
      input.focus();
      document.execCommand('insertText', false, `Line ${line}.`);
      await Promise.resolve();
      input.form.requestSubmit();
      await Promise.resolve();
    }
  });
  await expect(gm.log).toContainText('Line 209.');
  await expect(gm.log).not.toContainText('The first roll');
  await gm.log.evaluate((log) => log.scrollTo(0, -log.scrollHeight));
  await expect(gm.log).toContainText('The first roll');
  await expect(gm.log.getByText('Line 170.')).toBeInViewport();
  await mina.say('One more');
  await expect(gm.log).toContainText('One more');
  await expect(gm.log.getByText(/Line \d+\./)).toHaveCount(210);
  await expect(gm.button('New entries')).toBeInViewport();
  await gm.say('/r d20 # My own roll');
  await expect(gm.log.getByText('My own roll')).toBeInViewport();
  await expect(gm.button('New entries')).toBeHidden();

  await mina.page.reload();
  await mina.button('Log').click();
  await mina.button('Show earlier').dispatchEvent('click');
  await expect(mina.log).toContainText('A note to myself');
  expect(mina.frames.join()).not.toContain('GM only');
  expect(gm.frames.join()).not.toContain('A note to myself');
  expect([...gm.errors, ...mina.errors]).toEqual([]);
});

test('a draft and a private saved roll outlive a reload', async ({ browser, server }) => {
  const gm = await TablePage.open(browser, (await demoOn(server.url)).gm);
  const message = gm.page.getByLabel('Message');

  await gm.button('Dice tray').click();
  await gm.button('Add a d20').click();
  await gm.page.getByRole('radio', { name: 'Private' }).click();
  await gm.page.getByLabel('Save as').fill('Sneak');
  await gm.button('Save').click();
  await expect(gm.page.getByLabel('Save as')).toHaveValue('');
  await gm.page.getByRole('radio', { name: 'Public' }).click();
  await gm.page.keyboard.press('Escape');
  await message.fill('<b>Read</b> javascript:alert(1)');
  await message.press('Shift+Enter');
  await gm.page.keyboard.type('https://example.com/map.');

  await gm.page.reload();
  await expect(message).toHaveValue('<b>Read</b> javascript:alert(1)\nhttps://example.com/map.');
  await message.press('Enter');
  await expect(gm.log).toContainText('<b>Read</b>');
  await expect(gm.log.getByRole('link')).toHaveAttribute('href', 'https://example.com/map');
  await gm.button('Dice tray').click();
  await gm.page.getByRole('button', { name: /^Sneak/ }).click();
  await expect(gm.log.getByRole('listitem').filter({ hasText: 'Sneak' })).toContainText('GM only');

  await gm.say('\\w gm secret');
  await expect(message).toHaveAccessibleDescription(/nothing was sent/);
  await expect(message).toHaveValue('\\w gm secret');
  expect(gm.errors).toEqual([]);
});
