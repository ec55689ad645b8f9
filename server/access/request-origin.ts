import type { IncomingMessage, RequestListener } from 'node:http';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { isLoopback } from '../lan.ts';
import type { Tunnel } from '../reach/tunnel.ts';

/** Names that nobody can register: those without a dot, and those under a private suffix. */
const PRIVATE_NAME = /^[^.]+$|\.(local|localdomain|lan|home|home\.arpa|internal|test)$/;

export interface RequestOriginOptions {
  /** The address that the server listens on. */
  readonly host: string;
  /** Whether to believe the `X-Forwarded-*` headers, which anyone can forge if there is no proxy. */
  readonly proxy?: boolean | undefined;
  /** Other sites whose pages may use this server. It also answers to their names. */
  readonly origins?: readonly string[] | undefined;
  /** The lasting public origin, if the host has named one. */
  readonly url?: string | undefined;
}

/** Works out where a request comes from, and how it reached this server. */
export class RequestOrigin {
  readonly #options: RequestOriginOptions;
  readonly #tunnel: Pick<Tunnel, 'carries' | 'origin'> | undefined;
  /** The origins that the host has named. */
  readonly #named: readonly string[];

  constructor(options: RequestOriginOptions, tunnel?: Pick<Tunnel, 'carries' | 'origin'>) {
    this.#options = options;
    this.#tunnel = tunnel;
    this.#named = [options.url ?? [], options.origins ?? []].flat();
  }

  /** The address that the limits count by. For IPv6 it is the /64, since one customer has all of it. */
  addressOf(request: IncomingMessage): string {
    const text = this.#visitorOf(request) ?? request.socket.remoteAddress ?? '';
    // Some proxies add the port: `192.0.2.1:5000`, or `[2001:db8::1]:5000`.
    const address = isIP(text) ? text : withoutBrackets(text.replace(/:\d+$/, ''));
    if (!ipaddr.isValid(address)) return 'unknown';
    return ipaddr.process(address).toByteArray().slice(0, 8).join('.');
  }

  /** This server's origin, as the sender knows it. */
  originOf(request: IncomingMessage): string {
    const { url } = this.#options;
    const host = this.#hostOf(request);
    if (url !== undefined && new URL(url).host === host) return url;
    const isSecure = this.isTunnelled(request) || this.#forwarded(request, 'proto') === 'https';
    return `${isSecure ? 'https' : 'http'}://${host}`;
  }

  /** Whether it came through the quick tunnel. */
  isTunnelled(request: IncomingMessage): boolean {
    return this.#tunnel?.carries(request.socket) ?? false;
  }

  /** Checks the `Origin` header. Browsers always send it across sites, and other programs need not. */
  isAllowed(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined || this.#named.includes(origin)) return true;
    return URL.parse(origin)?.host === this.#hostOf(request);
  }

  /**
   * Why the request's `Host` is refused, if it is. A site can point its own name at this server
   * (DNS rebinding), and its pages would then pass for the server's own.
   */
  hostRefusal(request: IncomingMessage): string | undefined {
    const { host = '' } = request.headers;
    const name = hostnameOf(`http://${host}`);
    if (name === undefined) return 'The request needs a valid “Host” header.';
    if (this.isTunnelled(request))
      return `https://${host.toLowerCase()}` === this.#tunnel?.origin ? undefined : NOT_OPEN_YET;
    if (this.#answersTo(name) || this.#cameThroughProxy(request)) return undefined;
    return `This Rollcall server does not answer to the name ${name}. Use its IP address, or start it with “--origin ${this.originOf(request)}” if the name is yours.`;
  }

  /** Passes on only the requests whose `Host` is accepted. */
  checkingHost(listener: RequestListener): RequestListener {
    return (request, response) => {
      const error = this.hostRefusal(request);
      if (error === undefined) return listener(request, response);
      const isApi = request.url?.startsWith('/api/');
      response.writeHead(403, {
        'Content-Type': isApi ? 'application/json' : 'text/plain; charset=utf-8',
        'X-Content-Type-Options': 'nosniff',
      });
      response.end(isApi ? JSON.stringify({ error }) : error);
    };
  }

  #answersTo(name: string): boolean {
    const { host, proxy } = this.#options;
    if (isIP(withoutBrackets(name)) || /(^|\.)localhost$/.test(name)) return true;
    if ([`http://${host}`, ...this.#named].some((url) => hostnameOf(url) === name)) return true;
    return (proxy === true || !isLoopback(host)) && PRIVATE_NAME.test(name);
  }

  /**
   * A rebinding page can forge the `X-Forwarded-*` headers, but not `Origin`, which is on every
   * socket and every write. Its own is never `https`, because this server does not speak TLS.
   */
  #cameThroughProxy(request: IncomingMessage): boolean {
    const { origin = 'https:' } = request.headers;
    return this.#forwarded(request, 'for') !== undefined && origin.startsWith('https:');
  }

  #hostOf(request: IncomingMessage): string {
    return (this.#forwarded(request, 'host') ?? request.headers.host ?? '').toLowerCase();
  }

  /** The visitor's address, if something trustworthy in front of the server has given it. */
  #visitorOf(request: IncomingMessage): string | undefined {
    if (this.isTunnelled(request)) return lastValue(request, 'cf-connecting-ip');
    // This server speaks no TLS, so an https address has a proxy. One on this computer is the host's.
    const hasLocalProxy =
      this.#options.url?.startsWith('https:') && isLoopback(request.socket.remoteAddress ?? '');
    return hasLocalProxy ? lastValue(request, 'x-forwarded-for') : this.#forwarded(request, 'for');
  }

  /** The tunnel bypasses the proxy, and passes on what its visitors put in these headers. */
  #forwarded(request: IncomingMessage, name: string): string | undefined {
    const isBelieved = this.#options.proxy && !this.isTunnelled(request);
    return isBelieved ? lastValue(request, `x-forwarded-${name}`) : undefined;
  }
}

const NOT_OPEN_YET = 'This public link is not open yet. Try again in a moment.';

/** The last value is the one that the proxy added itself. */
const lastValue = ({ headers }: IncomingMessage, name: string) =>
  headers[name]?.toString().split(',').at(-1)?.trim();

const withoutBrackets = (address: string) => address.replace(/^\[(.*)\]$/, '$1');

export const hostnameOf = (url: string): string | undefined =>
  URL.parse(url)?.hostname.replace(/\.$/, '');

export const FOREIGN_PAGE =
  'Pages of another site cannot use this server, unless its host allows them.';
