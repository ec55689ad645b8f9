import type { NewEntry } from '../../../engine/entry.ts';
import { sure, type Views } from '../../../engine/kind.ts';
import { ANY, EVERYONE, type Viewer } from '../../../engine/viewer.ts';
import { type ActorId, knows } from '../../core/actors/actor.ts';
import { narrate } from '../../core/actors/narrate.ts';
import { controls } from '../../core/seats/seat.ts';
import type { Play, Rulebook } from '../../core/table/system.ts';
import { clearTallies } from '../../core/tallies/tally.ts';
import { tickConditions } from '../conditions/condition.ts';
import {
  actingCombatant,
  Combatant,
  type CombatantId,
  combatantsInOrder,
  Fight,
  isWaiting,
  type TurnKind,
} from './fight.ts';

declare module '../../core/table/feature.ts' {
  interface Feature {
    /** Runs once a turn has begun and been logged, with those who take it. */
    beginTurn?(play: Play, actors: readonly ActorId[]): void;
  }
}

/** One way to end the current turn. */
export interface Pass {
  readonly to: CombatantId;
  readonly turn: TurnKind;
  /** Shown to whoever picks this pass. */
  readonly warning: string | null;
}

/** A game's way of taking turns. */
export interface TurnOrder {
  /** Whether the order is fixed, so nobody chooses who goes next. */
  isFixed?(views: Views): boolean;
  /** What the game calls taking turns, and the GM's side, if it has no fights. */
  readonly words?: FightWords;
  turnsPerRound(views: Views, actor: ActorId): number;
  /** Decides initiative for one or more combatants, and gives the one who goes first, or null for the GM to pick. */
  open(play: Play, combatants: readonly Combatant[]): CombatantId | null;
  /** Decides initiative for those who join a fight under way. Without this, they go last. */
  admit?(play: Play, newcomers: readonly Combatant[]): void;
  /** Never empty while anyone is in the fight, so that play cannot stall. */
  passes(views: Views): readonly Pass[];
  /** What the log says as a turn begins, if not just whose turn it is. */
  announce?(name: string, turn: TurnKind): NewEntry | undefined;
  /** Runs just before each pass takes effect. */
  passing?(play: Play, pass: Pass): void;
}

/** A fixed order passes to the next combatant, or starts a new round after the last. */
export function nextInOrder(views: Views): Pass[] {
  const order = combatantsInOrder(views);
  const waiting = order.find(isWaiting);
  const next = waiting ?? order[0];
  return next ? [{ to: next.id, turn: waiting ? 'ordinary' : 'opening', warning: null }] : [];
}

const FIGHT_WORDS = {
  start: 'Start fight',
  end: 'End fight',
  over: 'The fight is over.',
  notStarted: 'There is no fight going on.',
  started: 'A fight is already going on.',
  nobody: 'Nobody is on the map to fight. Place someone first.',
  outsider: 'They are not in this fight.',
  foes: 'Enemies',
  aFoe: 'an enemy',
};

type FightWords = typeof FIGHT_WORDS;

/** The words for a game that has no fights. */
export const TURN_WORDS: FightWords = {
  start: 'Start turns',
  end: 'End turns',
  over: 'The turns are over.',
  notStarted: 'Nobody is taking turns.',
  started: 'The turns have started already.',
  nobody: 'Nobody is on the map to take a turn. Place someone first.',
  outsider: 'They are not in the turn list.',
  foes: 'Figures',
  aFoe: 'a figure',
};

export const isFixedOrder = ({ turns }: Rulebook, views: Views): boolean =>
  turns.isFixed?.(views) ?? false;

export const wordsOf = ({ turns }: Rulebook): FightWords => turns.words ?? FIGHT_WORDS;

/** Whoever has the turn ends it, and the GM can always do it for them. */
export function mayPass(views: Views, viewer: Viewer): boolean {
  if (viewer.role === 'gm') return true;
  return actingCombatant(views)?.members.some((id) => controls(views, viewer, id)) ?? false;
}

export function beginRound(play: Play, round: number): void {
  const { tx } = play;
  for (const { id } of tx.all(Combatant)) tx.update(Combatant, id, { taken: 0 });
  clearTallies(tx, 'round');
  tx.update(Fight, 'fight', { round });
  play.post(EVERYONE, {
    type: 'round.began',
    text: `Round ${round}`,
    mark: round === 1 ? 'fight' : 'round',
  });
}

export function beginTurn(play: Play, pass: Pass): void {
  const { tx } = play;
  const { to, turn } = pass;
  play.rules.turns.passing?.(play, pass);
  const round = sure(tx.get(Fight, 'fight')).round + (turn === 'opening' ? 1 : 0);
  tickConditions(play, sure(tx.get(Combatant, to)).members, turn === 'opening' && round > 1);
  if (turn === 'opening') beginRound(play, round);
  clearTallies(tx, 'turn');
  const { name, members, taken, turns } = sure(tx.get(Combatant, to));
  tx.update(Combatant, to, { taken: Math.min(turns, taken + 1) });
  tx.update(Fight, 'fight', { acting: to, turn });
  const told = play.rules.turns.announce?.(name, turn) ?? {
    type: 'turn.began',
    text: `${name}’s turn.`,
  };
  narrate(play, { ...told, actor: members.find((id) => knows(tx, ANY.player, id)) });
  for (const feature of play.game.features) feature.beginTurn?.(play, members);
}
