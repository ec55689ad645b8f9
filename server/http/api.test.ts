import { expect, test } from 'vitest';
import { testServer } from '../testing/in-process.ts';

test('a new table has three different, absolute links', async () => {
  const server = await testServer();
  const response = await server.post(
    '/api/tables',
    '\uFEFF{ "system": "Power-D6", "name": " Ours " }\r\n',
  );
  const { id, links } = await response.json();
  expect(response.status).toBe(201);
  const link = expect.stringMatching(new RegExp(`^${server.url}/t/${id}#[0-9a-z]{26}$`));
  expect(links).toEqual({ gm: link, player: link, spectator: link });
  expect(new Set(Object.values(links)).size).toBe(3);
});

test.each([
  ['{', 400, 'The request’s body must be JSON.'],
  ['[]', 400, 'The input must be a set of named fields.'],
  ['{"system":"power-d6"}', 400, '“name” is missing.'],
  ['{"system":"power-d6","name":"  "}', 400, '“name” cannot be empty.'],
  ['{"system":"chess","name":"Ours"}', 400, expect.stringContaining('one of: power-d6')],
  [' '.repeat(20_000), 413, 'The request can be at most 16 kB.'],
])('%.40s is refused in plain words', async (body, status, error) => {
  const response = await (await testServer()).post('/api/tables', body);
  expect([response.status, await response.json()]).toEqual([status, { error }]);
});

test('/healthz is 200 only while the store answers', async () => {
  const { url, store } = await testServer();
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  store.ping = () => Promise.reject(new Error('down'));
  expect((await fetch(`${url}/healthz`)).status).toBe(503);
});
