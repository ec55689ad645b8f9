import { expect, type Page } from '@playwright/test';
import { connect } from '../shared/client/index.ts';
import type { Cell } from '../shared/grid/grid.ts';
import { PREMADES } from '../shared/systems/power-d6/creation/premades.ts';
import { stageOf } from '../shared/table/map/scenes/scene.ts';
import { boardOf, pointOf } from './testing/board.ts';
import { demoOn } from './testing/demo.ts';
import { DESKTOP, PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

/** Each device, and the share of its window that must be map. */
const DEVICES = [
  [DESKTOP, 0.6],
  [{ viewport: { width: 1280, height: 720 } }, 0.55],
  [{ viewport: { width: 1024, height: 768 }, hasTouch: true }, 0.55],
  [PHONE, 0.55],
] as const;

const LONG = 'Bartholomew Featherstone-Haugh';
const NOTES = 'The phone rings, and nobody answers.\n\n'.repeat(60);

/** The share of the window where a press lands on the map. */
const mapShare = (page: Page) =>
  page.evaluate(() => {
    const board = document.querySelector('[data-scale]');
    const steps = Array.from({ length: 50 }, (_, n) => (n + 0.5) / 50);
    const hits = steps.flatMap((x) =>
      steps.filter((y) =>
        board.contains(document.elementFromPoint(x * innerWidth, y * innerHeight)),
      ),
    );
    return hits.length / steps.length ** 2;
  });

/** Whether a press on a cell lands on the map. */
const isUncovered = async (page: Page, cell: Cell) =>
  boardOf(page).evaluate(
    (board, { x, y }) => board.contains(document.elementFromPoint(x, y)),
    await pointOf(page, cell),
  );

/** The controls that are covered, cut off or outside the window, even once their list is scrolled. */
const unreachable = (page: Page) =>
  page.locator('main :is(button, input, select, textarea)').evaluateAll((controls) =>
    controls
      .filter((control) => {
        if (!control.checkVisibility() || control.closest('[role=log]')) return false;
        if (control.closest('ul, [role=tablist], [aria-label="Turn order"]'))
          control.scrollIntoView({ block: 'center', inline: 'center' });
        const { x, y, width, height } = control.getBoundingClientRect();
        const hit = (share: number) => document.elementFromPoint(x + share * width, y + height / 2);
        return ![0.15, 0.85].every((share) => control.contains(hit(share)));
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );

test('nine rangers with long names leave the GM the map, and every control in reach', async ({
  browser,
  server,
}) => {
  const links = await demoOn(server.url);
  const [seat, watcher] = await Promise.all([connect(links.gm), connect(links.spectator)]);
  const must = async (command) => expect(await seat.send(command)).toMatchObject({ ok: true });
  const idOf = (name: string) => seat.all('actor').find((actor) => actor.name === name).id;
  for (const n of [1, 2, 3, 4])
    await must({ type: 'ranger.build', ...PREMADES[n], name: `${LONG} ${n}` });
  const actor = idOf(`${LONG} 1`);
  await must({ type: 'scene.add', map: 'quarry' });
  await must({ type: 'fight.start' });

  const gms = [];
  for (const [device] of DEVICES) gms.push(await TablePage.open(browser, links.gm, device));
  const [desktop, , tablet, phone] = gms;

  for (const acting of [idOf('Static'), actor]) {
    const { id, name } = seat.all('combatant').find(({ members }) => members.includes(acting));
    await must({ type: 'turn.pass', to: id, waive: true });
    for (const [index, gm] of gms.entries()) {
      const [{ viewport }, share] = DEVICES[index];
      const label = `${name}’s turn at ${viewport.width}`;
      await expect(gm.actions).toContainText(`${name}’s turn`);
      expect.soft(await mapShare(gm.page), label).toBeGreaterThanOrEqual(share);
      await expect.soft(gm.page.getByRole('list', { name: 'Waiting' }), label).toBeInViewport();
      expect.soft(await unreachable(gm.page), label).toEqual([]);
    }
  }

  await test.step('a page and the Episode tab share a column, clear of the acting token', async () => {
    await must({ type: 'handout.add', pages: [{ title: 'Act one', text: NOTES }] });
    for (const [gm, share] of [
      [desktop, 0.45],
      [tablet, 0.25],
    ] as const) {
      await gm.page.getByRole('tab', { name: 'Journal' }).click();
      await gm.button(/^Act one/).click();
      await gm.page.getByRole('tab', { name: 'Episode' }).click();
      await expect(gm.region('Page: Act one')).toContainText('The phone rings');
      await expect(gm.button('New episode')).toBeVisible();
      await expect.poll(() => unreachable(gm.page)).toEqual([]);
      expect.soft(await mapShare(gm.page)).toBeGreaterThanOrEqual(share);
      await expect.poll(() => isUncovered(gm.page, seat.get('token', actor).cell)).toBe(true);
      await must({ type: 'chat.say', text: `/roll 1d6 Luck ${share}` });
      await expect(gm.page.locator('[aria-label=Captions]')).toContainText(`Luck ${share}`);
      await gm.button('Close the page').click();
      await gm.page.getByRole('tab', { name: 'Log' }).click();
    }
    await tablet.button('Fold away: Log and more').click();
  });

  await test.step('a team prompt leaves some map, and a phone’s log leaves Join', async () => {
    await must({ type: 'actor.act', actor, action: 'morph', waive: true });
    await must({ type: 'actor.act', actor, action: 'team-up', target: idOf('Rivet'), waive: true });
    await expect(tablet.teamAttack).toBeVisible();
    expect.soft(await mapShare(tablet.page)).toBeGreaterThan(0.3);
    expect.soft(await unreachable(tablet.page)).toEqual([]);
    await phone.button('Log and more').click();
    await expect(phone.log).toBeVisible();
    await expect(phone.button('Join as Rafa')).toBeVisible();
    // For a moment, the guard against double taps covers where Log was.
    await expect.poll(() => unreachable(phone.page)).toEqual([]);
  });

  await test.step('search opens a scene in private, whose notice no palette covers', async () => {
    const { page } = desktop;
    const { name } = seat.all('scene').find(({ id }) => id !== stageOf(seat.views).id);
    await page.getByLabel('Message').press('Control+k');
    await page.keyboard.type(name.toUpperCase());
    await expect(page.getByRole('option').first()).toContainText(name);
    await page.keyboard.press('Enter');
    await expect(desktop.button('Bring the party')).toBeVisible();
    await desktop.button('Search').click();
    await page.keyboard.type('draw');
    await page.getByRole('option', { name: 'Draw', exact: true }).click();
    await expect(desktop.region('Drawing tools')).toBeVisible();
    await expect.poll(() => unreachable(page)).toEqual([]);
  });
  seat.close();
  watcher.close();
});
