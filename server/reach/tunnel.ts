import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { createNanoEvents } from 'nanoevents';
import type { TunnelStatus } from '#shared/protocol/reach.ts';
import { errorText } from '../errors.ts';
import { originOf, portOf } from '../lan.ts';
import { Cloudflared, type Ending, installAdvice } from './cloudflared.ts';

/** In milliseconds. */
const TIMES = {
  poll: 500,
  /** How long the program has to say whether it is connected. */
  answer: 5000,
  /** How long a new run has to connect. */
  opening: 60_000,
  /** How long a lost connection is waited for, since a new run would change the address. */
  reconnecting: 120_000,
  /** The wait after a failure. It doubles with each one, until a run has lasted the longest wait. */
  firstWait: 1000,
  longestWait: 300_000,
  /** The least wait after Cloudflare has answered 429. */
  limitedWait: 60_000,
};

interface Failure {
  readonly cause: Ending['cause'] | 'blocked' | 'lost';
  readonly detail: string;
}

const PROBLEMS: Record<Exclude<Failure['cause'], 'missing'>, string> = {
  unusable: 'cloudflared could not be run. Install it again.',
  limited: 'Cloudflare has had too many requests for tunnels from this network.',
  offline: 'Cloudflare could not be reached. Check the Internet connection.',
  refused: 'Cloudflare refused to make a tunnel. Its free service may be down.',
  blocked: 'cloudflared did not connect. A firewall or VPN may be blocking outgoing port 7844.',
  lost: 'The connection to Cloudflare was lost, and did not come back.',
  expired: 'Cloudflare dropped the address while the server was offline or asleep.',
  died: 'cloudflared stopped.',
};

export interface TunnelOptions {
  /** The name or path of `cloudflared`. Without it, the program counts as missing. */
  readonly cloudflared?: string | undefined;
  readonly tunnelTimes?: Partial<typeof TIMES>;
}

/**
 * Keeps a Cloudflare quick tunnel open. It forwards to a loopback port of its own, so its visitors
 * are known by their socket, and a `cloudflared` that outlives this process cannot expose the next.
 */
export class Tunnel {
  /** `detail` is what the program printed, for the host's eyes only. */
  readonly events = createNanoEvents<{
    connection: (socket: Socket) => void;
    status: (status: TunnelStatus, detail: string) => void;
  }>();
  readonly #program: string | undefined;
  readonly #times: typeof TIMES;
  readonly #openSockets = new Set<Socket>();
  readonly #everySocket = new WeakSet<Socket>();
  #status: TunnelStatus = { state: 'off' };
  #running: { readonly stop: AbortController; readonly done: Promise<unknown> } | undefined;
  #hadAddress = false;

  constructor({ cloudflared, tunnelTimes }: TunnelOptions) {
    this.#program = cloudflared;
    this.#times = { ...TIMES, ...tunnelTimes };
  }

  get status(): TunnelStatus {
    return this.#status;
  }

  /** Whether it is open, or will be without anyone's help. */
  get isOn(): boolean {
    return this.#status.state !== 'off' && this.#status.state !== 'missing';
  }

  get origin(): string | undefined {
    return 'origin' in this.#status ? this.#status.origin : undefined;
  }

  get hasVisitors(): boolean {
    return this.#openSockets.size > 0;
  }

  carries(socket: Socket): boolean {
    return this.#everySocket.has(socket);
  }

  /** Starts it, or retries at once after a failure. It does nothing to one that is under way. */
  open(): void {
    if (this.isOn && this.#status.state !== 'failed') return;
    const earlier = this.#stop();
    const stop = new AbortController();
    this.#report({ state: 'opening' });
    this.#running = { stop, done: earlier.then(() => this.#keepOpen(stop.signal)) };
  }

  /** Resolves when the sockets that are open now have closed. */
  async drain(): Promise<void> {
    await Promise.allSettled([...this.#openSockets].map((socket) => once(socket, 'close')));
  }

  /** Cuts its visitors off at once, and resolves when the program has ended. */
  async close(): Promise<void> {
    const stopped = this.#stop();
    if (this.#status.state !== 'off') this.#report({ state: 'off' });
    await stopped;
  }

  async #stop(): Promise<void> {
    this.#running?.stop.abort();
    await this.#running?.done;
  }

  #report(status: TunnelStatus, detail = ''): void {
    this.#status = status;
    this.events.emit('status', status, detail);
  }

  async #keepOpen(signal: AbortSignal): Promise<void> {
    const { firstWait, longestWait, limitedWait } = this.#times;
    let wait = firstWait;
    while (!signal.aborted) {
      const started = performance.now();
      const { cause, detail } = await this.#run(signal).catch(
        (error: unknown): Failure => ({ cause: 'unusable', detail: errorText(error) }),
      );
      if (signal.aborted) return;
      if (cause === 'missing')
        return this.#report({ state: 'missing', ...installAdvice(process.platform, process.arch) });
      this.#report({ state: 'failed', problem: PROBLEMS[cause] }, detail);
      if (performance.now() - started > longestWait) wait = firstWait;
      if (cause === 'limited') wait = Math.max(wait, limitedWait);
      await pause(wait, signal);
      wait = Math.min(wait * 2, longestWait);
    }
  }

  /** Runs the program once, until it ends, hangs or is stopped. */
  async #run(stopped: AbortSignal): Promise<Failure> {
    if (this.#program === undefined) return { cause: 'missing', detail: '' };
    const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
      this.#everySocket.add(socket);
      this.#openSockets.add(socket.once('close', () => this.#openSockets.delete(socket)));
      this.events.emit('connection', socket);
    });
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    const over = new AbortController();
    const end = () => over.abort();
    over.signal.addEventListener('abort', () => {
      listener.close();
      for (const socket of this.#openSockets) socket.destroy();
    });
    stopped.addEventListener('abort', end);
    try {
      stopped.throwIfAborted();
      const run = new Cloudflared(this.#program, originOf('127.0.0.1', portOf(listener)));
      over.signal.addEventListener('abort', run.kill);
      const ended = run.ended.finally(end);
      const hang = await this.#watch(run, over.signal);
      end();
      return { ...(await ended), ...(hang && { cause: hang }) };
    } finally {
      end();
      stopped.removeEventListener('abort', end);
    }
  }

  /** Reports as the run connects and disconnects. Returns early if it stays disconnected. */
  async #watch(run: Cloudflared, over: AbortSignal): Promise<'blocked' | 'lost' | undefined> {
    const { poll, answer, opening, reconnecting } = this.#times;
    const changed = this.#hadAddress;
    let deadline = performance.now() + opening;
    for (;;) {
      const connected = await run.connectedOrigin(AbortSignal.timeout(answer));
      if (over.aborted) return undefined;
      const origin = connected ?? this.origin;
      const state = connected ? 'open' : 'reconnecting';
      if (origin && state !== this.#status.state) this.#report({ state, origin, changed });
      if (connected) {
        this.#hadAddress = true;
        deadline = performance.now() + reconnecting;
      } else if (performance.now() > deadline) return origin ? 'lost' : 'blocked';
      await pause(poll, over);
    }
  }
}

/** Waits, unless the signal aborts first. */
const pause = (ms: number, signal: AbortSignal) => sleep(ms, undefined, { signal }).catch(() => {});
