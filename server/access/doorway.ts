import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';

export interface DoorwayOptions {
  /** Whether to believe the `X-Forwarded-*` headers, which anyone can send to a server without one. */
  readonly proxy?: boolean | undefined;
  /** Other sites whose pages may use this server. */
  readonly origins?: readonly string[] | undefined;
}

/** Works out where a request comes from, and how it reached this server. */
export class Doorway {
  readonly #options: DoorwayOptions;

  constructor(options: DoorwayOptions) {
    this.#options = options;
  }

  /** What the limits count by. One IPv6 customer has a whole /64. */
  addressOf(request: IncomingMessage): string {
    const text = this.#forwarded(request, 'for') ?? request.socket.remoteAddress ?? '';
    if (!ipaddr.isValid(text)) return 'unknown';
    const address = ipaddr.process(text);
    return address.toByteArray().slice(0, 8).join('.');
  }

  /** This server's origin, as the sender knows it. */
  originOf(request: IncomingMessage): string {
    const scheme = this.#forwarded(request, 'proto') === 'https' ? 'https' : 'http';
    return `${scheme}://${this.#hostOf(request)}`;
  }

  /** Browsers name the site whose page is asking; other programs name none. */
  isWelcome(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined || this.#options.origins?.includes(origin)) return true;
    return URL.canParse(origin) && new URL(origin).host === this.#hostOf(request);
  }

  #hostOf(request: IncomingMessage): string {
    return (this.#forwarded(request, 'host') ?? request.headers.host ?? '').toLowerCase();
  }

  /** The last value is the one that the proxy added itself. */
  #forwarded({ headers }: IncomingMessage, name: string): string | undefined {
    const header = this.#options.proxy ? headers[`x-forwarded-${name}`] : undefined;
    return header?.toString().split(',').at(-1)?.trim();
  }
}
