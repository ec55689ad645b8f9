import { expect } from '@playwright/test';
import { startGameServer } from '../server/testing/game-server.ts';
import { GAMES } from '../shared/systems/registry.ts';
import { boardOf } from './testing/board.ts';
import { MOST_SCRIPT_KB, weighScripts } from './testing/script-weight.ts';
import { TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('a player reaches any game’s board on a light script', async ({ browser }) => {
  const server = await startGameServer();
  try {
    for (const system of GAMES.keys()) {
      const body = JSON.stringify({ system, name: 'Light', demo: true });
      const response = await fetch(`${server.url}/api/tables`, { method: 'POST', body });
      const player = await TablePage.open(browser, 'about:blank');
      const weight = weighScripts(player.page);
      await player.page.goto((await response.json()).links.player);
      await player.join('Mina');
      await expect(boardOf(player.page).locator('canvas').first()).toBeAttached();
      await expect(player.page.getByRole('dialog')).toBeVisible();
      expect(await weight(), system).toBeGreaterThan(100);
      expect(await weight(), system).toBeLessThanOrEqual(MOST_SCRIPT_KB);
      await player.page.context().close();
    }
  } finally {
    await server.stop();
  }
});
