import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { connect } from '#shared/client/index.ts';
import { startChild } from '../server/testing/child.ts';
import { scratchFolder } from '../server/testing/scratch.ts';
import { demoOn } from './testing/demo.ts';
import { TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

/** It imports every name that version 0.1's manual gives, so that none can go missing. */
const CONSUMER = `
import { connect } from 'rollcall-vtt/client';
import { actionOf, botMoves, highPoint, offersFor, osr, powerD6, reachable, targetsOf } from 'rollcall-vtt/rules';

const seat = await connect(process.argv[2] ?? '', { name: 'Mina' });
const [token] = seat.all('token');
const offers = offersFor(powerD6, seat.views, token.id);
for (const command of botMoves(powerD6, seat.views, [token.id])) await seat.send(command);
console.log(JSON.stringify({ offers: offers.length, cells: reachable(powerD6, seat.views, token).length }));
seat.close();
`;

let folder: Awaited<ReturnType<typeof scratchFolder>>;
const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd: folder.path, encoding: 'utf8' });

test.beforeAll(async () => {
  test.setTimeout(600_000);
  folder = await scratchFolder();
  const tarball = run('npm', 'pack', '--silent', resolve('.')).trim().split('\n').at(-1);
  writeFileSync(join(folder.path, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder.path, 'consumer.js'), CONSUMER);
  run('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball}`);
});
test.afterAll(() => folder.remove());

/** The link that npx runs, started directly so that ending it ends the server. */
const startInstalled = () =>
  startChild(
    join(folder.path, 'node_modules/.bin/rollcall'),
    ['--port', '0', '--data', join(folder.path, 'tables')],
    /ready at (\S+)\n/,
  );

const examples = (page: string, language: string) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms)].flatMap(([, tag, code]) =>
    tag === language ? [code] : [],
  );

test('installed from its tarball, it plays the demo and both exports work', async ({
  browser,
  request,
}) => {
  expect(run('npx', '--no', '--', 'rollcall', '--help')).toContain('Usage: rollcall');

  const server = await startInstalled();
  try {
    const url = server.match[1];
    const data = { system: 'power-d6', name: 'Packed', demo: true };
    const { links } = await (await request.post(`${url}/api/tables`, { data })).json();
    const gm = await TablePage.open(browser, url);
    await gm.startDemo();
    await gm.button('Start fight').click();
    await expect(gm.acting).toBeVisible();
    await gm.page.context().close();
    const seen = JSON.parse(run(process.execPath, 'consumer.js', links.player));
    expect(seen.offers).toBeGreaterThan(0);
    expect(seen.cells).toBeGreaterThan(0);
  } finally {
    await server.kill();
  }
});

test('both exports come with types', () => {
  const tsc = resolve('node_modules/.bin/tsc');
  const strict = ['--noEmit', '--strict', '--allowJs', '--checkJs', '--module', 'nodenext'];
  const nodeTypes = ['--typeRoots', resolve('node_modules/@types'), '--types', 'node'];
  expect(run(tsc, ...strict, ...nodeTypes, 'consumer.js')).toBe('');
});

const RELEASED = 'e2e/testing/manual-0.1.md';
const MANUALS = [
  { name: 'the manual', api: 'docs/api.md', data: 'docs/your-data.md' },
  { name: 'version 0.1', api: RELEASED, data: RELEASED },
];

for (const { name, api, data } of MANUALS) {
  test(`the examples of ${name} work as printed`, async () => {
    const [first, bot] = examples(api, 'js').map((code, n) => {
      writeFileSync(join(folder.path, `example-${n}.mjs`), code);
      return join(folder.path, `example-${n}.mjs`);
    });
    const server = await startInstalled();
    const url = server.match[1];
    const links = await demoOn(url);
    const [gm, captain] = [
      await connect(links.gm),
      await connect((await demoOn(url, 'high-point')).gm),
    ];
    try {
      const [create, download, upload] = examples(api, 'sh')[0]
        .replaceAll('http://127.0.0.1:3000', url)
        .split('\n');
      const shell = (line: string) =>
        run('sh', '-c', `${line} --silent --fail --noproxy 127.0.0.1`);
      const made = JSON.parse(shell(create));
      shell(download.replace('<id>', made.id).replace('<secret>', made.links.gm.split('#')[1]));
      expect(JSON.parse(shell(upload)).links).toHaveProperty('gm');

      expect(run(process.execPath, first, links.player)).toMatch(/Rolled \d+/);
      const [text] = examples(data, 'json');
      expect(await captain.send({ type: 'character.import', text })).toEqual({ ok: true });

      const playing = await startChild(process.execPath, [bot, links.player], /Playing/);
      const { actor } = gm.all('seat').find(({ name }) => name === 'Bot');
      await gm.send({ type: 'fight.start' });
      await gm.send({ type: 'turn.pass', to: actor, waive: true });
      await expect
        .poll(() =>
          gm
            .all('entry')
            .filter((entry) => entry.actor === actor)
            .map(({ type }) => type)
            .join(),
        )
        .toMatch(/morph/);
      await playing.kill();
    } finally {
      gm.close();
      captain.close();
      await server.kill();
    }
  });
}
