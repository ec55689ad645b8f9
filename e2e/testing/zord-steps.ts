import { expect } from '@playwright/test';
import type { TablePage } from './table-page.ts';

export const cutIn = ({ page }: TablePage) => page.locator('[data-cut-in]');

/** As the GM, takes up a ranger's actions. */
export async function actFor(gm: TablePage, ranger: string) {
  await gm.button(`Find ${ranger}`).click();
  await expect(gm.actions).toContainText(ranger);
}

/** Picks an action and its target. */
export async function aim(person: TablePage, action: string, target: string) {
  await person.action(action).click();
  await person.targets.filter({ hasText: target }).click();
}

/** On the ranger's turn, with everyone morphed and within 30 ft. */
export async function fireCombinedWeapon(person: TablePage, target: string) {
  await aim(person, 'Team weapon', target);
  await expect(person.log).toContainText('The Power Weapons combine!');
}

/** Once a monster is at 0 HP. */
export async function growMonster(gm: TablePage) {
  await gm.region('The monster’s fate').getByRole('button', { name: 'Grows' }).click();
  await expect(gm.page.getByLabel('Map: Harbour city')).toBeVisible();
}

/** For the morphed ranger whose actions are shown. */
export async function summonZord(person: TablePage) {
  await person.action('Summon').click();
  await expect(person.action('Dismiss')).toBeVisible();
}

/** The GM agrees for every pilot, starting with `pilot`, whoever won initiative. */
export async function combineZords(gm: TablePage, pilot: string) {
  await actFor(gm, pilot);
  await gm.action('Combine').click();
  await gm.button('Combine all').click();
  await expect(gm.log).toContainText('combine into');
}

/** On a pilot's turn, with the target in the main weapon's reach. */
export async function unleashFinisher(person: TablePage, target: string) {
  await aim(person, 'Finisher', target);
  await expect(person.log).toContainText('unleashes');
}
