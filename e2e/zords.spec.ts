import { expect } from '@playwright/test';
import { connect, type Seat } from '#shared/client/index.ts';
import { type GameServer, startGameServer } from '../server/testing/game-server.ts';
import { clickCell, dragToken } from './testing/board.ts';
import { demoOn } from './testing/demo.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';
import {
  combineZords,
  cutIn,
  fireCombinedWeapon,
  growMonster,
  summonZord,
  unleashFinisher,
} from './testing/zord-steps.ts';

const OTHERS = ['Imani', 'Juno', 'Wren', 'Otto'];

let server: GameServer;
let gm: TablePage;
let player: TablePage;
let seat: Seat;

test.beforeEach(async ({ browser }) => {
  server = await startGameServer();
  const links = await demoOn(server.url);
  seat = await connect(links.gm);
  gm = await TablePage.open(browser, links.gm);
  player = await TablePage.open(browser, links.player, PHONE);
  await player.join('Mina');
  await player.pickRanger('Rafa');
});

test.afterEach(async () => {
  seat.close();
  for (const { page } of [gm, player]) await page.context().close();
  await server.stop();
  expect([...gm.errors, ...player.errors]).toEqual([]);
});

async function othersDo(action: string) {
  for (const { id: actor } of seat.all('actor').filter(({ name }) => OTHERS.includes(name)))
    expect(await seat.send({ type: 'actor.act', actor, action })).toMatchObject({ ok: true });
}

test('the team fires its weapon, and meets the giant in the Megazord', async () => {
  await gm.page.getByRole('tab', { name: 'Team' }).click();
  await gm.page.getByLabel('Megazord', { exact: true }).fill('Harbour Titan');
  await gm.button('Save names').click();
  await gm.button('Pick Nova Cannon').click();
  await gm.page.getByRole('tab', { name: 'Log' }).click();

  await player.action('Morph').click();
  await othersDo('morph');
  await dragToken(gm.page, { x: 23, y: 9 }, { x: 17, y: 9 });
  await clickCell(gm.page, { x: 17, y: 9 });
  await gm.page.keyboard.press('Shift+F10');
  await gm.page.getByRole('menuitem', { name: 'Reveal' }).click();
  await gm.button('Edit').click();
  await gm.page.getByRole('dialog').getByLabel('HP', { exact: true }).fill('13');
  await gm.button('Save').click();
  await gm.button('Start fight').click();
  await gm.openNextRoundWith('Rafa');
  await fireCombinedWeapon(player, 'Gridlock');
  await expect(cutIn(player)).toContainText('Spectrum Cannon');
  await expect(player.region('The monster’s fate')).toBeHidden();

  await growMonster(gm);
  await summonZord(player);
  await othersDo('summon');
  await combineZords(gm, 'Rafa');
  await expect(player.actions).toContainText('In Harbour Titan');

  await gm.openNextRoundWith('Rafa');
  await unleashFinisher(player, 'Giant Gridlock');
  await expect(cutIn(player)).toContainText('Spectrum Break');
  await expect(cutIn(player)).toBeHidden();
  await expect(player.actions).toContainText('Spectrum Break works only once a battle.');

  await gm.page.getByRole('tab', { name: 'Scenes' }).click();
  await gm.button('Add Quarry').click();
  await gm.button('Go to Quarry').click();
  await expect(player.page.getByLabel('Map: Quarry')).toBeVisible();
  await expect(player.actions).toContainText('Morphed');
});
