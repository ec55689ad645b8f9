import { pino } from 'pino';
import { expect, test } from 'vitest';
import { parseLink } from '#shared/client/link.ts';
import { GAMES } from '#shared/systems/registry.ts';
import { seededRandom } from '#shared/testing/random.ts';
import { anyCommand } from '#shared/testing/random-play.ts';
import { api } from '../http/api.ts';
import { QUESTIONS } from '../questions/questions.ts';
import { testSeat, testServer } from '../testing/in-process.ts';
import { blank } from '../testing/uploads.ts';
import { handshakeFor, wire } from '../testing/wire.ts';
import { Limiter } from './limits.ts';

const OWNER = ['owner'];
const GMS = ['coGm', ...OWNER];
const SEATED = ['player', ...GMS];
const CONNECTED = ['spectator', 'viewingAs', ...SEATED];
const LINKED = ['seatless', ...CONNECTED];
/** The owner is last, because what only they may do can end the others' connections. */
const EVERYONE = ['nobody', 'otherGm', ...LINKED];

/** Stated apart from the commands' own `roles`. Any that is not here must be the GMs' alone. */
const OPEN_TO_PLAYERS =
  `seat.release door.use drawing.add drawing.edit drawing.erase token.move token.adjust
  light.switch handout.start handout.edit
  dossier.write dossier.add-item dossier.remove-item character.import request.dismiss turn.pass
  actor.act chat.say roll.save roll.forget portrait.set history.undo history.undo-own
  ranger.recruit ranger.build ranger.level-up
  ranger.upgrade check.roll check.answer team-attack.join team-attack.launch team-attack.cancel
  team.edit team.vote zords.combine draft.roll-civilian draft.roll-ranger draft.roll-colour
  draft.finish attribute.roll ability.roll ability.react ability.knock-down
  crew.recruit crew.roll crew.build test.roll
  stunt.propose stunt.withdraw ranger.change ranger.set-art team.set-art crew.change
  test.answer sheet.create sheet.edit sheet.roll bar.change`.split(/\s+/);

/** `seat` is always someone else's, and the link to replace is the GM's. */
const COMMANDS = {
  ...Object.fromEntries(OPEN_TO_PLAYERS.map((type) => [type, SEATED])),
  'seat.claim': ['player'],
  'seat.release': GMS,
  'claim.approve': OWNER,
  'claim.decline': OWNER,
  'seat.offer': OWNER,
  'seat.promote': OWNER,
  'link.replace': OWNER,
};
const DENIED =
  /^(Only the GM (can do that|who)|Only a player can|Spectators can|You are only viewing|That is not your seat)/;

const ASKERS = {
  story: GMS,
  'last-step': GMS,
  clock: CONNECTED,
  log: CONNECTED,
  timeline: CONNECTED,
  moment: CONNECTED,
  replay: CONNECTED,
  recap: CONNECTED,
  page: CONNECTED,
  'page-changes': CONNECTED,
  'page-search': CONNECTED,
};

const HOST_KEY = 'the-key-of-the-host';

/** One table and the eight ways to come at it. */
async function cast(system = 'power-d6') {
  const lines = [];
  const log = pino({ level: 'trace' }, { write: (line) => lines.push(line) });
  const server = await testServer(undefined, 0, { log, hostKey: HOST_KEY });
  const found = async () => {
    const body = JSON.stringify({ system, name: 'Test', demo: true });
    return (await server.post('/api/tables', body, { Authorization: `Bearer ${HOST_KEY}` })).json();
  };
  const [{ id, links }, other] = [await found(), await found()];
  const gm = await testSeat(links.gm);
  const seats = [];
  for (const name of ['Mina', 'Co', 'Spare']) seats.push(await testSeat(links.player, { name }));
  const [mina, co, spare] = seats;
  await gm.send({ type: 'seat.promote', seat: co.viewer.seat, role: 'gm' });
  const handshakes = {
    nobody: { ...handshakeFor(links.gm), secret: '' },
    otherGm: { ...handshakeFor(other.links.gm), table: id },
    seatless: handshakeFor(links.player),
    spectator: handshakeFor(links.spectator),
    viewingAs: handshakeFor(links.gm, { as: mina.viewer.seat }),
    player: handshakeFor(links.player, { key: mina.key }),
    coGm: handshakeFor(links.player, { key: co.key }),
    owner: handshakeFor(links.gm, { key: gm.key }),
  };
  const secrets = new Set([HOST_KEY, spare.key, parseLink(other.links.gm).secret]);
  const wires = {};
  let count = 0;
  return {
    ...{ server, id, gm, handshakes, spare: spare.viewer.seat },
    /** Sends an event whether or not the handshake was accepted. Gives `closed` if it was not. */
    async ask(who, event, message) {
      if (!wires[who]?.isOpen()) {
        wires[who] = await wire(server.url);
        const joined = wires[who].join(handshakes[who]);
        if (CONNECTED.includes(who)) await joined;
        else await expect.poll(() => wires[who].heard.join(), { interval: 1 }).toMatch(/^4/);
      }
      const body = event === 'command' ? { count: ++count, command: message } : message;
      return wires[who].ask(event, JSON.stringify(body));
    },
    async commits() {
      let length = 0;
      for await (const _commit of server.store.read(id, 0)) length++;
      return length;
    },
    expectCleanLog() {
      for (const { secret, key } of Object.values(handshakes)) secrets.add(secret).add(key);
      for (const { secret } of [...gm.all('link'), ...gm.all('handover')]) secrets.add(secret);
      expect(lines.join()).toContain(id);
      expect([...secrets].filter((secret) => secret && lines.join().includes(secret))).toEqual([]);
    },
    lines,
  };
}

test.each([...GAMES.keys()])('every command of %s, from every role', async (system) => {
  const { gm, spare, ask, commits, expectCleanLog } = await cast(system);
  const game = GAMES.get(system);
  const table = { game, gm: { views: gm.views, all: (kind) => gm.all(kind) } };
  const last = (type) => ['seat.claim', 'seat.remove', 'link.replace'].indexOf(type);
  const commands = [...game.commands.values()].sort((a, b) => last(a.type) - last(b.type));
  for (const [n, command] of commands.entries()) {
    const { type } = command;
    const sent = { ...anyCommand(table, seededRandom(n), command), seat: spare };
    if (type === 'link.replace') Object.assign(sent, { role: 'gm', key: gm.key });
    if (type === 'seat.promote') sent.role = 'player';
    const allowed = COMMANDS[type] ?? GMS;
    const before = await commits();
    for (const who of EVERYONE.filter((one) => !allowed.includes(one))) {
      const answer = await ask(who, 'command', sent);
      const expected = CONNECTED.includes(who) ? DENIED : /^closed$/;
      expect(
        answer.reason ?? JSON.stringify(answer).replaceAll('"', ''),
        `${type}, ${who}`,
      ).toMatch(expected);
    }
    expect(await commits(), type).toBe(before);
    for (const who of allowed) {
      const { ok, reason = '' } = await ask(who, 'command', sent);
      expect([typeof ok, DENIED.test(reason)], `${type}, ${who}`).toEqual(['boolean', false]);
      // This player plays nobody, so they may claim an actor but act as none.
      if (who === 'player' && type !== 'seat.claim' && (sent.actor ?? sent.token))
        expect(ok, type).toBe(false);
    }
  }
  expectCleanLog();
});

test('every question, from every role', async () => {
  const { gm, ask, expectCleanLog } = await cast();
  const page = { handout: 'briefing', since: 0, query: 'brief' };
  await gm.send({ type: 'handout.add', pages: [{ id: page.handout, title: 'Briefing' }] });
  await gm.send({ type: 'handout.show', handout: page.handout });
  expect(Object.keys(ASKERS).sort()).toEqual([...QUESTIONS.keys()].sort());
  for (const [type, allowed] of Object.entries(ASKERS)) {
    const answered = [];
    for (const who of EVERYONE) {
      const reply = await ask(who, 'question', { type, at: 1e15, after: 0, until: 1e15, ...page });
      if (reply.ok) answered.push(who);
    }
    expect(answered, type).toEqual(allowed);
  }
  expectCleanLog();
});

const TILE = '/scenes/:scene/tiles/:level{[0-9]+}/:column{[0-9]+}/:row{[0-9]+}';

/** Each route, who may use it, and how to call it. Deleting comes last. */
const ROUTES = [
  ['GET /healthz', EVERYONE],
  ['GET /api/host', EVERYONE],
  ['GET /api/host/tables', []],
  ['GET /api/host/tables/:table/link', []],
  ['GET /api/host/disk', []],
  ['GET /api/host/guest-tables', []],
  ['PUT /api/host/guest-tables', []],
  ['POST /api/host/link', []],
  ['GET /api/host/backups', []],
  ['POST /api/host/backups', []],
  ['GET /api/host/backups/:backup', []],
  ['DELETE /api/host/backups/:backup', []],
  ['POST /api/host/backups/:backup/restore/:table', []],
  ['GET /api/reach', EVERYONE],
  ['POST /api/reach/tunnel', []],
  ['DELETE /api/reach/tunnel', []],
  ['ALL /api/*', EVERYONE, { path: '/api/nothing', method: 'GET', status: 404 }],
  ['POST /api/tables', []],
  ['POST /api/tables/import', []],
  ['GET /api/tables/:table/export', GMS],
  ['GET /api/tables/:table/journal', LINKED],
  ['GET /api/tables/:table/cast/export', GMS, { status: 404 }],
  ['GET /api/tables/:table/episodes/:episode/export', GMS, { status: 404 }],
  ['POST /api/tables/:table/episodes/first', GMS],
  ['POST /api/tables/:table/import', GMS, { status: 400 }],
  ['POST /api/tables/:table/scenes', GMS],
  ['POST /api/tables/:table/images', SEATED, { query: '?for=portrait' }],
  ['POST /api/tables/:table/images', GMS, { query: '?for=handout' }],
  ['POST /api/tables/:table/images', GMS, { query: '?for=library' }],
  ['GET /api/tables/:table/images/:name', EVERYONE],
  ['POST /api/tables/:table/tracks', GMS, { status: 400 }],
  ['GET /api/tables/:table/tracks/:file', EVERYONE, { status: 404 }],
  ['GET /api/tables/:table/playback', LINKED],
  [`GET /api/tables/:table${TILE}`, LINKED],
  ['GET /api/tables/:table/discord', GMS],
  ['PUT /api/tables/:table/discord', GMS, { status: 400 }],
  ['POST /api/tables/:table/discord/test', GMS, { status: 409 }],
  ['POST /api/tables/:table/discord/recap', GMS, { status: 409 }],
  ['DELETE /api/tables/:table/discord', GMS],
  ['GET /api/tables/:table/storage', GMS],
  ['DELETE /api/tables/:table/storage/unused-tiles', GMS],
  ['DELETE /api/tables/:table/storage/unused', OWNER],
  ['DELETE /api/tables/:table', OWNER],
];

test('every HTTP route has an expectation', () => {
  const routes = api({ limiter: new Limiter() }, () => null).routes.map(
    ({ method, path }) => `${method} ${path}`,
  );
  expect(new Set(ROUTES.map(([route]) => route))).toEqual(new Set(routes));
});

test('every HTTP route, from every role', async () => {
  const { server, id, gm, handshakes, expectCleanLog } = await cast();
  const picture = await blank(140, 140).png().toBuffer();
  const upload = async (path) => (await gm.fetch(path, { method: 'POST', body: picture })).json();
  const [{ id: scene }, { url }] = [await upload('/scenes'), await upload('/images?for=handout')];
  await gm.send({ type: 'scene.stage', scene });
  const values = { table: id, scene, name: url.split('/').at(-1) };
  for (const [route, allowed, call = {}] of ROUTES) {
    const [verb, pattern] = route.split(' ');
    const { method = verb, query = '', status } = call;
    const path = call.path ?? pattern.replace(/:(\w+)(\{.*?\})?/g, (_, name) => values[name] ?? 0);
    const served = [];
    for (const who of EVERYONE) {
      const { secret, key, as } = handshakes[who];
      const headers = secret && { Authorization: `Bearer ${secret}`, 'Rollcall-Seat': key };
      const response = await fetch(server.url + path + query, {
        method,
        headers: { ...headers, ...(as && { 'Rollcall-As': as }) },
        body: method === 'POST' ? picture : undefined,
      });
      await response.arrayBuffer();
      if (response.ok || response.status === status) served.push(who);
      else expect([401, 403], `${route}, ${who}`).toContain(response.status);
    }
    expect(served, route + query).toEqual(allowed);
  }
  expectCleanLog();
});

test('failures are logged without anyone’s secrets', async () => {
  const { server, gm, spare, ask, lines, expectCleanLog } = await cast();
  await ask('owner', 'command', { type: 'seat.offer', seat: spare });
  server.store.append = server.store.read = () => {
    throw new Error('The disk is gone.');
  };
  await ask('owner', 'command', { type: 'link.replace', role: 'gm', key: gm.key });
  await ask('owner', 'question', { type: 'log', until: 1e15 });
  await gm.fetch('/export');
  await expect(testSeat(gm.link)).rejects.toThrow(/storage/);
  expect(lines.filter((line) => line.includes('The disk is gone.')).length).toBeGreaterThan(2);
  expectCleanLog();
});
