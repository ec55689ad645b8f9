/** @typedef {{ tokens: Record<string, import('../peers/tokens.mjs').Token> }} State */
import { tokensFor } from '../peers/tokens.mjs';

export const GM = '0';

/** @type {WeakMap<State, State>} */
const publicViews = new WeakMap();

/**
 * Tuned as its documentation advises: patches, no undo history, and one filtered view for all players.
 * @type {import('boardgame.io').Game<State>}
 */
export const game = {
  name: 'table',
  deltaState: true,
  disableUndo: true,
  setup: (_context, size) => ({
    tokens: Object.fromEntries(tokensFor(size ?? { tokens: 0, hidden: 0 })),
  }),
  turn: { activePlayers: { all: 'play' } },
  moves: {
    move: {
      client: false,
      redact: true,
      ignoreStaleStateID: true,
      move({ G, playerID }, id, { x, y }) {
        const token = G.tokens[id];
        if (playerID !== GM || !token) return 'INVALID_MOVE';
        Object.assign(token, { x, y });
        return undefined;
      },
    },
  },
  playerView({ G, playerID }) {
    if (playerID === GM) return G;
    const view = publicViews.get(G) ?? {
      tokens: Object.fromEntries(Object.entries(G.tokens).filter(([, { hidden }]) => !hidden)),
    };
    publicViews.set(G, view);
    return view;
  },
};
