/** @typedef {{ name: string, x: number, y: number, hp: number, hidden: boolean }} Token */

/**
 * What a table starts with on a peer that has no game of its own. The hidden ones come first.
 * @param {{ tokens: number, hidden: number }} size
 * @returns {[id: string, token: Token][]}
 */
export const tokensFor = ({ tokens, hidden }) =>
  Array.from({ length: tokens }, (_, n) => [
    `t${n}`,
    { name: `Soldier ${n}`, x: n % 30, y: Math.floor(n / 30), hp: 11, hidden: n < hidden },
  ]);
