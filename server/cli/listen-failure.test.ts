import { expect, test } from 'vitest';
import { listenFailure } from './listen-failure.ts';

const settings = { host: 'main', port: 3000, metrics: { host: 'meters', port: 9100 } };

test.each([
  ['EADDRINUSE', 3000, /Port 3000 .* --port/],
  ['EADDRINUSE', 9100, /Port 9100 .* --metrics/],
  ['EADDRNOTAVAIL', 3000, /^main .* --host/],
  ['EADDRNOTAVAIL', 9100, /^meters .* --metrics/],
])('%s on port %i names the flag to change', (code, port, advice) => {
  const error = Object.assign(new Error('listen'), { code, port });
  expect(listenFailure(error, settings).message).toMatch(advice);
});
