import { createServer } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Answer } from '#shared/protocol/events.ts';

export interface Readings {
  tables(): number;
  connections(): number;
}

/** Prometheus metrics, and a server for them that is not yet listening. */
export function metrics(readings: Readings) {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  for (const [name, help] of [
    ['tables', 'Tables in memory'],
    ['connections', 'Open connections'],
  ] as const) {
    const gauge: Gauge = new Gauge({
      name: `rollcall_${name}`,
      help,
      registers,
      collect: () => gauge.set(readings[name]()),
    });
  }
  const commands = new Histogram({
    name: 'rollcall_command_seconds',
    help: 'From receiving a command to answering it',
    labelNames: ['outcome'],
    buckets: [0.001, 0.005, 0.02, 0.05, 0.25, 1, 5],
    registers,
  });
  const refusals = new Counter({
    name: 'rollcall_limited_total',
    help: 'Times that a limit was passed',
    labelNames: ['limit'],
    registers,
  });
  return {
    onCommand() {
      const stop = commands.startTimer();
      return (answer: Answer) =>
        void stop({ outcome: answer === 'unknown' ? answer : answer.ok ? 'ok' : 'refused' });
    },
    onRefusal: (limit: string) => refusals.inc({ limit }),
    http: createServer((request, response) => {
      if (request.url !== '/metrics') return void response.writeHead(404).end();
      void register
        .metrics()
        .then((text) => response.setHeader('Content-Type', register.contentType).end(text));
    }),
  };
}
