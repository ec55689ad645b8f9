import { Room, Server } from '@colyseus/core';
import { Encoder, StateView, schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { tokensFor } from '../peers/tokens.mjs';

const [port, patching] = process.argv.slice(2);

// What Colyseus itself advises for 500 tokens. Each room holds two, so more would count against it.
Encoder.BUFFER_SIZE = 32 * 1024;

const Token = schema(
  { name: t.string(), x: t.number(), y: t.number(), hp: t.number(), hidden: t.boolean() },
  'Token',
);
const State = schema({ tokens: t.map(Token).view() }, 'State');

/** Two shared views, so that each patch is encoded twice however many clients there are. */
class Table extends Room {
  /** @override */
  state = new State();
  /** @override */
  autoDispose = false;
  #views = { gm: new StateView(), others: new StateView() };

  /**
   * @override
   * @param {{ tokens: number, hidden: number }} size
   */
  onCreate(size) {
    if (patching === 'at-once') this.patchRate = null;
    for (const [id, fields] of tokensFor(size)) {
      const token = new Token(fields);
      this.state.tokens.set(id, token);
      this.#views.gm.add(token);
      if (!token.hidden) this.#views.others.add(token);
    }
    if (patching === 'at-once') this.broadcastPatch();
    this.onMessage('move', (client, { token: id, x, y }) => {
      const token = this.state.tokens.get(id);
      if (client.view !== this.#views.gm || !token) return;
      Object.assign(token, { x, y });
      if (patching === 'at-once') this.broadcastPatch();
    });
  }

  /**
   * @override
   * @param {import('@colyseus/core').Client} client
   * @param {{ role: string }} options
   */
  onJoin(client, { role }) {
    client.view = role === 'gm' ? this.#views.gm : this.#views.others;
  }
}

const server = new Server({
  transport: new WebSocketTransport(),
  greet: false,
  gracefullyShutdown: false,
});
server.define('table', Table);
await server.listen(Number(port), '127.0.0.1');
console.log('Colyseus is ready');
