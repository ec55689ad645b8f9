import { expect } from '@playwright/test';
import { openTab } from './characters.ts';
import type { TablePage } from './table-page.ts';

/** From the open picker, as far as both blocks of attributes. */
export async function rollAttributes(person: TablePage) {
  await person.button('Build your own').click();
  await person.button('Roll civilian attributes').click();
  await person.button('Roll ranger attributes').click();
  await expect(person.page.getByRole('img', { name: /on a d4/ }).first()).toBeAttached();
}

/** From the open picker. A second ability makes a Special Ranger, with Evil Taint. */
export async function buildOsrRanger(
  person: TablePage,
  name: string,
  colour = 'Red',
  abilities = ['Fire'],
) {
  const dialog = person.page.getByRole('dialog');
  const [first = 'Fire', second] = abilities;
  await rollAttributes(person);
  await expect(person.button('Roll ranger attributes')).toBeHidden();
  await person.button('Next').click();
  await dialog.getByLabel('Name', { exact: true }).fill(name);
  await dialog.getByRole('radio', { name: colour }).check();
  if (second) await dialog.getByRole('switch', { name: 'Special Ranger' }).click();
  await person.button('Next').click();
  await dialog.getByLabel('Ability', { exact: true }).selectOption({ label: first });
  if (second) await dialog.getByLabel('Second ability').selectOption({ label: second });
  await dialog.getByLabel('Ranger Weapon’s name').fill('Comet Lance');
  await person.button('Join the team').click();
  await expect(dialog).toBeHidden();
}

export async function endEpisode(gm: TablePage) {
  await openTab(gm, 'Sheet');
  await gm.button('End episode').click();
  await gm.button('Roll the credits').click();
  await openTab(gm, 'Log');
  await expect(gm.log).toContainText('Wounds heal');
}
