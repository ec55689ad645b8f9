import type { Seat } from '#shared/client/index.ts';
import {
  type Encounter,
  type Forecast,
  NO_FIGHTS,
  withOutcome,
} from '#shared/table/combat/bots/forecast.ts';
import type { Outcome } from '#shared/table/combat/bots/simulation.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import type { ForecastJob } from './forecast-worker.ts';

/**
 * Plays fights in web workers, so that neither the page nor the server is blocked, and reports the
 * running total. It resolves when they are played or aborted. `workers` must divide `fights`.
 */
export async function simulate(
  seat: Seat,
  encounter: Encounter,
  fights: number,
  onForecast: (forecast: Forecast) => void,
  signal: AbortSignal,
  workers = 1,
): Promise<void> {
  // The workers' script loads while the server answers.
  const pool = Array.from(
    { length: workers },
    () => new Worker(new URL('./forecast-worker.ts', import.meta.url)),
  );
  try {
    const reply = await seat.ask('story', {});
    if (signal.aborted) return;
    if (!reply.ok) throw new Error(reply.reason);
    const { system } = tableOf(seat.views);
    const job: ForecastJob = { system, records: reply.answer, encounter, fights: fights / workers };
    let forecast = NO_FIGHTS;
    await new Promise<void>((resolve, reject) => {
      signal.addEventListener('abort', () => resolve());
      for (const worker of pool) {
        worker.addEventListener('error', () =>
          reject(new Error('The bots could not play this encounter.')),
        );
        worker.addEventListener('message', ({ data }: MessageEvent<Outcome[]>) => {
          forecast = data.reduce(withOutcome, forecast);
          onForecast(forecast);
          if (forecast.fights === fights) resolve();
        });
        worker.postMessage(job);
      }
    });
  } finally {
    for (const worker of pool) worker.terminate();
  }
}

/** The lowest win rate for each difficulty label. */
const VERDICTS = [
  [0.98, 'A safe win'],
  [0.8, 'A fair fight'],
  [0.5, 'A hard fight'],
  [0.2, 'Likely a defeat'],
] as const;

export const verdictOf = ({ wins, fights }: Forecast): string =>
  VERDICTS.find(([least]) => wins / fights >= least)?.[1] ?? 'A rout';
