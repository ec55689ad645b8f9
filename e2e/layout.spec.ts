import { expect, type Page } from '@playwright/test';
import { connect } from '../shared/client/index.ts';
import { PREMADES } from '../shared/systems/power-d6/creation/premades.ts';
import { stageOf } from '../shared/table/map/scenes/scene.ts';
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
