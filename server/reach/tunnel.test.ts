import { once } from 'node:events';
import { chmod } from 'node:fs/promises';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hostSecret } from '../access/host.ts';
import { LIMITS } from '../access/limits.ts';
import { standInCloudflared } from '../testing/cloudflared.ts';
import { testSeat, testServer } from '../testing/in-process.ts';
import { rawSocket } from '../testing/raw-socket.ts';
import { blank } from '../testing/uploads.ts';
import { installAdvice } from './cloudflared.ts';
import { Tunnel } from './tunnel.ts';

const QUICK = { poll: 10, firstWait: 10 };

async function standIn() {
  const cloudflared = await standInCloudflared();
  onTestFinished(cloudflared.remove);
  return cloudflared;
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

describe('the program', () => {
  async function supervised(times = {}) {
    const cloudflared = await standIn();
    const tunnelTimes = { ...QUICK, ...times };
    const tunnel = new Tunnel({ cloudflared: cloudflared.program, tunnelTimes });
    onTestFinished(() => tunnel.close());
    const states = [];
    tunnel.events.on('status', ({ state }) => states.push(state));
    const next = (state) =>
      new Promise((resolve) =>
        tunnel.events.on('status', (status) => status.state === state && resolve(status)),
      );
    return { cloudflared, tunnel, states, next };
  }

  test('is found once it is installed, started once however often it is asked, and ended', async () => {
    const { cloudflared, tunnel, next } = await supervised();
    tunnel.open();
    expect(await next('missing')).toMatchObject(installAdvice(process.platform, process.arch));
    expect(tunnel.isOn).toBe(false);
    cloudflared.install();
    tunnel.open();
    void tunnel.close();
    tunnel.open();
    tunnel.open();
    expect(await next('open')).toMatchObject({ changed: false });
    tunnel.open();
    await tunnel.close();
    expect(cloudflared.pids().map(isRunning)).toEqual([false]);
  });

  test('keeps its address through an outage, and gets a new one if it dies or is dropped', async () => {
    const { cloudflared, tunnel, next } = await supervised();
    cloudflared.install();
    tunnel.open();
    const first = await next('open');
    cloudflared.setMode('blocked');
    await next('reconnecting');
    cloudflared.setMode('working');
    expect(await next('open')).toEqual(first);

    process.kill(cloudflared.pids()[0], 'SIGKILL');
    expect((await next('failed')).problem).toBe('cloudflared stopped.');
    expect(tunnel.origin).toBeUndefined();
    expect(await next('open')).toMatchObject({ changed: true });

    cloudflared.setMode('expired');
    expect((await next('failed')).problem).toMatch(/dropped the address/);
    cloudflared.setMode('working');
    await next('open');
    expect(cloudflared.pids().map(isRunning)).toEqual([false, false, true]);
  });

  test('is restarted if it stops answering', async () => {
    const { cloudflared, tunnel, next } = await supervised({ reconnecting: 0, answer: 200 });
    cloudflared.install();
    tunnel.open();
    await next('open');
    cloudflared.setMode('frozen');
    expect((await next('failed')).problem).toMatch(/did not come back/);
    expect(isRunning(cloudflared.pids()[0])).toBe(false);
  });

  test.each([
    ['offline', {}, /could not be reached/],
    ['limited', {}, /too many requests/],
    ['down', {}, /refused/],
    ['silent', { opening: 200 }, /port 7844/],
    ['blocked', { opening: 200 }, /port 7844/],
  ])('gives no address when it is %s, and says why', async (mode, times, problem) => {
    const { cloudflared, tunnel, states, next } = await supervised(times);
    cloudflared.install();
    cloudflared.setMode(mode);
    tunnel.open();
    expect((await next('failed')).problem).toMatch(problem);
    expect(states).toEqual(['opening', 'failed']);
    expect(cloudflared.pids().filter(isRunning)).toEqual([]);
  });

  test('is tried at once when the host asks, even during a long wait', async () => {
    const { cloudflared, tunnel, next } = await supervised({ firstWait: 3_600_000 });
    cloudflared.install();
    await chmod(cloudflared.program, 0o600);
    tunnel.open();
    expect((await next('failed')).problem).toMatch(/could not be run/);
    await chmod(cloudflared.program, 0o700);
    tunnel.open();
    expect(await next('open')).toMatchObject({ changed: false });
  });

  test.each([
    ['darwin', 'arm64', /^brew install cloudflared$/],
    ['win32', 'x64', /^winget install --id Cloudflare\.cloudflared$/],
    ['linux', 'x64', /cloudflared-linux-amd64 /],
    ['linux', 'arm64', /cloudflared-linux-arm64 /],
  ])('has an install command for %s on %s', (platform, arch, command) => {
    expect(installAdvice(platform, arch).install).toMatch(command);
  });
});

describe('a server with a tunnel', () => {
  async function tunnelled(settings = {}) {
    const cloudflared = await standIn();
    cloudflared.install();
    const server = await testServer(undefined, 0, {
      cloudflared: cloudflared.program,
      tunnelTimes: QUICK,
      ...settings,
    });
    const asHost = { Authorization: `Bearer ${await hostSecret(server.data)}` };
    const report = async () => (await fetch(`${server.url}/api/reach?check`)).json();
    await server.post('/api/reach/tunnel', undefined, asHost);
    const origin = await vi.waitUntil(async () => (await report()).publicOrigin, {
      interval: 10,
      timeout: 20_000,
    });
    /** A request through the tunnel. */
    async function visit(path, { body, ...options } = {}) {
      const sent = request(origin + path, { ca: cloudflared.certificate, ...options }).end(body);
      const [response] = await once(sent, 'response');
      return { status: response.statusCode, headers: response.headers, body: await text(response) };
    }
    const newTable = (headers) => ({
      method: 'POST',
      headers,
      body: JSON.stringify({ system: 'power-d6', name: 'Test', demo: true }),
    });
    return { cloudflared, server, asHost, report, origin, visit, newTable };
  }

  test('takes no visitor for the host, gives https links, and ends the program as it stops', async () => {
    const { cloudflared, server, asHost, report, origin, visit, newTable } = await tunnelled();
    expect((await report()).check).toEqual({ state: 'checking' });
    expect((await visit('/api/tables', newTable({ origin }))).status).toBe(401);
    expect((await visit('/api/reach/tunnel', { method: 'DELETE' })).status).toBe(401);
    expect(JSON.parse((await visit('/api/reach?check')).body)).toMatchObject({
      throughTunnel: true,
      isHost: false,
      check: { state: 'works' },
    });
    const foreign = newTable({ ...asHost, origin: 'https://other.trycloudflare.com' });
    expect((await visit('/api/tables', foreign)).status).toBe(403);
    const { links } = JSON.parse(
      (await visit('/api/tables', newTable({ ...asHost, origin }))).body,
    );
    expect(new URL(links.player).origin).toBe(origin);
    await server.stop();
    expect(cloudflared.pids().map(isRunning)).toEqual([false]);
  });

  test('believes no address that a visitor claims, directly or through the tunnel', async () => {
    const limits = { ...LIMITS, rates: { ...LIMITS.rates, tables: { points: 1, duration: 600 } } };
    const { server, asHost, visit, newTable } = await tunnelled({ limits });
    const claiming = (address) =>
      newTable({ ...asHost, 'cf-connecting-ip': address, 'x-forwarded-for': address });
    const direct = (address) => fetch(`${server.url}/api/tables`, claiming(address));
    expect((await direct('192.0.2.1')).status).toBe(201);
    expect((await direct('192.0.2.2')).status).toBe(429);
    // The stand-in's visitor is at 127.0.0.1 too.
    expect((await visit('/api/tables', claiming('192.0.2.3'))).status).toBe(429);
  });

  test('leaves no picture, and no refusal of one, in Cloudflare’s cache', async () => {
    const { server, asHost, visit, newTable } = await tunnelled();
    const { links } = await (await fetch(`${server.url}/api/tables`, newTable(asHost))).json();
    const gm = await testSeat(links.gm);
    const body = await blank(140, 140).png().toBuffer();
    const { url } = await (await gm.fetch('/images?for=handout', { method: 'POST', body })).json();
    const asGm = { headers: { ...gm.http.headers, 'Rollcall-Seat': gm.key } };
    const missing = url.replace(/\w{4}\.webp$/, '0000.webp');
    const answers = [await visit(url, asGm), await visit(url, asGm)];
    answers.push(await visit(missing), await visit(missing));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 404, 404]);
    expect(answers.filter(({ headers }) => headers['cf-cache-status'])).toEqual([]);
  });

  test('tells its LAN address to those on its network, and not to the tunnel’s visitors', async () => {
    const interfaces = [{ address: '192.0.2.7', family: 'IPv4', internal: false }];
    const { server, visit } = await tunnelled({ host: '0.0.0.0', interfaces });
    for (const path of ['/api/host', '/api/reach']) {
      const direct = await (await fetch(server.url + path)).json();
      expect(direct.lanOrigin).toBe(`http://192.0.2.7:${server.port}`);
      expect(JSON.parse((await visit(path)).body).lanOrigin).toBeNull();
    }
  });

  test('answers a visitor’s command that it is storing as it stops', async () => {
    const { cloudflared, server, asHost, visit, newTable } = await tunnelled();
    const { links } = JSON.parse((await visit('/api/tables', newTable(asHost))).body);
    const socket = await rawSocket(links.gm, { ca: cloudflared.certificate });
    const append = server.store.append.bind(server.store);
    server.store.append = async (...commits) => {
      void server.stop();
      await expect(fetch(`${server.url}/healthz`)).rejects.toThrow();
      return append(...commits);
    };
    const command = { type: 'chat.say', text: 'Last words' };
    expect(await socket.emitWithAck('command', { count: 1, command })).toEqual({ ok: true });
  });

  test('is private again once the host closes it', async () => {
    const { server, asHost, report, newTable } = await tunnelled();
    const make = async () => (await fetch(`${server.url}/api/tables`, newTable())).status;
    expect(await make()).toBe(401);
    await fetch(`${server.url}/api/reach/tunnel`, { method: 'DELETE', headers: asHost });
    expect(await report()).toMatchObject({ publicOrigin: null, tunnel: { state: 'off' } });
    expect(await make()).toBe(201);
  });
});
