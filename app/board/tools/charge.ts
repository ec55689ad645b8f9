import type { CommandMessage } from '#shared/client/index.ts';
import type { Cell } from '#shared/grid/grid.ts';
import { groupOf } from '#shared/table/squads/squad.ts';
import { type TokenView, tokensUnder } from '#shared/table/tokens/token.ts';
import type { BoardState } from '../board-state.ts';

/** Enemies dropped on one of the party go after them, squad and all. */
export function chargeAt(
  { seat: { views }, grid, scene }: BoardState,
  held: readonly TokenView[],
  cell: Cell,
): { command: CommandMessage; caption: string } | undefined {
  const tokens = groupOf(
    views,
    held.map(({ id }) => id),
  );
  const ground = { cell, size: held[0]?.size ?? 1 };
  const target = tokensUnder(views, grid, scene.id, ground).find(({ side }) => side === 'party');
  if (!target || held[0]?.side !== 'foes' || tokens.length === 0) return undefined;
  return {
    command: { type: 'squad.charge', tokens: [...tokens], target: target.id },
    caption: `${tokens.length > 1 ? `Send all ${tokens.length} at` : 'Go after'} ${target.name}`,
  };
}
