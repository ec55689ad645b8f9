import type { ActorId } from '../actors/actor.ts';
import type { Outcome } from './simulation.ts';

export const FORECAST_FIGHTS = 1000;
/** A fight that is still going after this many rounds counts as a stalemate. */
export const MOST_ROUNDS = 30;

/** Counts over many simulated fights. */
export interface Forecast {
  readonly fights: number;
  readonly wins: number;
  readonly losses: number;
  /** By how many rounds they took. */
  readonly lengths: Readonly<Record<number, number>>;
  /** Those in which anyone of the party was knocked out, and those in which each was. */
  readonly anyKnockOut: number;
  readonly knockOuts: Readonly<Record<ActorId, number>>;
}

export const NO_FIGHTS: Forecast = {
  fights: 0,
  wins: 0,
  losses: 0,
  lengths: {},
  anyKnockOut: 0,
  knockOuts: {},
};

export function withOutcome(forecast: Forecast, { winner, rounds, knockedOut }: Outcome): Forecast {
  const knockOuts = { ...forecast.knockOuts };
  for (const id of knockedOut) knockOuts[id] = (knockOuts[id] ?? 0) + 1;
  return {
    fights: forecast.fights + 1,
    wins: forecast.wins + Number(winner === 'party'),
    losses: forecast.losses + Number(winner === 'foes'),
    lengths: { ...forecast.lengths, [rounds]: (forecast.lengths[rounds] ?? 0) + 1 },
    anyKnockOut: forecast.anyKnockOut + Number(knockedOut.length > 0),
    knockOuts,
  };
}

export const meanRounds = ({ lengths, fights }: Forecast): number =>
  Object.entries(lengths).reduce(
    (mean, [rounds, count]) => mean + (Number(rounds) * count) / fights,
    0,
  );
