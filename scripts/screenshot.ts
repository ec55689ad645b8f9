import { type BrowserContextOptions, chromium, expect } from '@playwright/test';
import sharp from 'sharp';
import { type CommandMessage, connect, type Role } from '#shared/client/index.ts';
import { sure } from '#shared/engine/kind.ts';
import { clickCell } from '../e2e/testing/board.ts';
import { DESKTOP, PHONE, TablePage } from '../e2e/testing/table-page.ts';
import { startGameServer } from '../server/testing/game-server.ts';
import { findChromium } from './programs.mjs';

/** Long enough for cut-ins to end, and for numbers to float away, so that they cover nobody. */
const SETTLING_MS = 4000;
const TEAM = ['Rafa', 'Imani', 'Juno', 'Wren'];
/** Places in the running order of Please Hold. */
const STEP = { juiceBar: 1, park: 3, lair: 11, guards: 12, villain: 14 };

const server = await startGameServer();
const browser = await chromium.launch({ executablePath: findChromium() });

const open = (url: string, device: BrowserContextOptions = DESKTOP) =>
  TablePage.open(browser, url, { ...device, reducedMotion: 'reduce' });

async function save({ page }: TablePage, name: string): Promise<void> {
  const path = `docs/pictures/${name}.webp`;
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLING_MS);
  const picture = await page.screenshot({ animations: 'disabled' });
  await sharp(picture).webp({ quality: 74, effort: 6, smartSubsample: true }).toFile(path);
  await page.close();
  process.stdout.write(`Saved ${path}\n`);
}

/** Makes a table, and gives its links and a script's seat as its GM. */
async function newTable(table: {
  system: string;
  name: string;
  demo?: boolean;
  episode?: boolean;
}) {
  const body = JSON.stringify(table);
  const response = await fetch(`${server.url}/api/tables`, { method: 'POST', body });
  const { links }: { links: Record<Role, string> } = await response.json();
  const gm = await connect(links.gm);
  const send = async (command: CommandMessage) =>
    expect(await gm.send(command), command.type).toMatchObject({ ok: true });
  const idOf = (name: string) => sure(gm.all('actor').find((one) => one.name === name)).id;
  async function join(name: string, character: string, device?: BrowserContextOptions) {
    const player = await open(links.player, device);
    await player.join(name);
    await player.pickRanger(character);
    return player;
  }
  return { links, gm, send, idOf, join };
}

/** The demo, at a moment with dice in the log and odds on the map. */
async function fight(): Promise<void> {
  const gm = await open(server.url);
  await gm.startDemo();
  await gm.button('No more hints').click();
  for (const name of ['Rafa', 'Imani', 'Juno', 'Wren', 'Otto']) {
    await gm.button(`Find ${name}`).click();
    await gm.action('Morph').click();
    await expect(gm.action('Demorph')).toBeVisible();
  }
  await clickCell(gm.page, { x: 23, y: 9 });
  await gm.page.keyboard.press('Shift+F10');
  await gm.page.getByRole('menuitem', { name: 'Reveal' }).click();
  await gm.button('Start fight').click();
  await gm.openNextRoundWith('Juno');
  await gm.action('Blast').click();
  await gm.targets.filter({ hasText: 'Static' }).first().click();
  await gm.passTo('Rivet squad');
  await gm.button('Attack with all').click();
  await gm.page.waitForTimeout(SETTLING_MS);
  await gm.passTo('Rafa');
  await gm.action('Team up').click();
  await gm.targets.first().click();
  for (const name of ['Juno', 'Wren']) await gm.button(`Join as ${name}`).click();
  await gm.button('Attack').click();
  await expect(gm.teamAttack).toBeHidden();
  await gm.passTo('Static squad');
  await gm.action('Blast').click();
  await gm.targets.first().click();
  await expect(gm.log).toContainText(/Static \d (hits|misses)/);
  await gm.passTo('Imani');
  await gm.action('Blast').click();
  await expect(gm.targets.first()).toBeVisible();
  await save(gm, 'fight');
}

/** The first episode, from the juice bar to the lair. */
async function episode(): Promise<void> {
  const table = { system: 'power-d6', name: 'Saturday Rangers', episode: true };
  const { links, gm, send, idOf, join } = await newTable(table);
  const { id: order, steps } = sure(gm.all('running-order')[0]);
  const play = (step: number) =>
    send({ type: 'episode.play', order, step: sure(steps[step]).id, jump: true });
  const everyone = async (action: string) => {
    for (const name of TEAM) await send({ type: 'actor.act', actor: idOf(name), action });
  };
  const place = async (cells: [number, number][]) => {
    for (const [n, [x, y]] of cells.entries())
      await send({ type: 'token.move', token: idOf(sure(TEAM[n])), to: { x, y } });
  };
  const watch = (view: string) => open(links.spectator.replace('#', `?view=${view}#`));
  for (const colour of ['red', 'blue', 'yellow', 'pink'] as const)
    await send({ type: 'ranger.recruit', colour });
  await send({ type: 'episode.start', order });

  await play(STEP.juiceBar);
  const stream = await watch('clean');
  const text = '/as Gus Try the Mango Avalanche. Legally I have to call it a soup.';
  await send({ type: 'chat.say', text });
  await save(stream, 'story-scene');

  await play(STEP.park);
  await everyone('morph');
  await place([
    [18, 9],
    [16, 11],
    [15, 8],
    [17, 12],
  ]);
  const director = await open(links.gm);
  await director.page.getByRole('tab', { name: 'Episode' }).click();
  await director.button(/^Next/).first().click();
  await director.page.waitForTimeout(SETTLING_MS);
  await director
    .button(/^Next: Bring on/)
    .first()
    .click();
  await expect(director.button('End fight')).toBeVisible();
  await save(director, 'episode');

  const phone = await join('Ben', 'Imani', { ...PHONE, deviceScaleFactor: 1.5 });
  await send({ type: 'turn.pass', to: idOf('Imani'), waive: true });
  await phone.action('Blast').click();
  await save(phone, 'phone');

  const tv = await watch('tv');
  const options = ['The mayor', 'The melons'];
  await send({ type: 'poll.start', question: 'Who do we save first?', options });
  const poll = sure(gm.all('poll')[0]).id;
  const fans = await Promise.all(TEAM.map(() => connect(links.spectator)));
  for (const [n, fan] of fans.entries()) fan.vote({ poll, option: Math.min(n, 1) });
  const target = sure(gm.all('actor').find(({ side }) => side === 'foes')).id;
  await send({ type: 'actor.act', actor: idOf('Imani'), action: 'blast', target });
  await save(tv, 'tv');
  await send({ type: 'poll.remove', poll });

  await play(STEP.lair);
  await everyone('demorph');
  await play(STEP.guards);
  await play(STEP.villain);
  await place([
    [21, 12],
    [22, 13],
    [21, 10],
    [23, 11],
  ]);
  const player = await join('Cleo', 'Juno');
  await player.say('Nobody morph yet. They have not seen us.');
  await save(player, 'night');
  for (const seat of [gm, ...fans]) seat.close();
}

async function freePlay(): Promise<void> {
  const table = { system: 'free-play', name: 'The Dig', demo: true };
  const { gm, send, idOf, join } = await newTable(table);
  await send({ type: 'bar.change', actor: idOf('Odile'), bar: 'HP', by: -4 });
  await send({ type: 'fight.start' });
  const player = await join('Ana', 'Odile');
  await player.button('Open sheet').click();
  await save(player, 'free-play');
  gm.close();
}

try {
  for (const take of [fight, episode, freePlay]) await take();
} finally {
  await browser.close();
  await server.stop();
}
