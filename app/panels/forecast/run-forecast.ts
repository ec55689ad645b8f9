import { create } from 'zustand';
import type { Seat } from '#shared/client/index.ts';
import {
  FORECAST_FIGHTS,
  type Forecast,
  NO_FIGHTS,
  withOutcome,
} from '#shared/table/bots/forecast.ts';
import type { Outcome } from '#shared/table/bots/simulation.ts';
import { tableOf } from '#shared/table/table.ts';
import type { ForecastJob } from './forecast-worker.ts';

interface Run {
  readonly forecast: Forecast;
  readonly running: boolean;
  readonly error: string | null;
}

/** The latest forecast. It outlives the panel, so that the GM can look elsewhere while it runs. */
export const useForecast = create<Run>(() => ({
  forecast: NO_FIGHTS,
  running: false,
  error: null,
}));

/** Each count divides the fights evenly. */
const WORKER_COUNTS = [4, 2, 1];
let workers: Worker[] = [];

/** Plays the fights in this browser's spare threads, so no table waits on it, here or on the server. */
export async function runForecast(seat: Seat, withHidden: boolean): Promise<void> {
  stopForecast();
  useForecast.setState({ forecast: NO_FIGHTS, running: true });
  const count = WORKER_COUNTS.find((n) => n <= navigator.hardwareConcurrency) ?? 1;
  const mine = Array.from(
    { length: count },
    () => new Worker(new URL('./forecast-worker.ts', import.meta.url)),
  );
  workers = mine;
  const reply = await seat.ask('story', {});
  if (!reply.ok) return stopForecast(reply.reason);

  const { system } = tableOf(seat.views);
  for (const worker of mine) {
    worker.addEventListener('error', () => stopForecast('The bots could not play this encounter.'));
    worker.addEventListener('message', ({ data }: MessageEvent<Outcome[]>) => {
      const forecast = data.reduce(withOutcome, useForecast.getState().forecast);
      useForecast.setState({ forecast });
      if (forecast.fights === FORECAST_FIGHTS) stopForecast();
    });
    worker.postMessage({
      system,
      story: reply.answer,
      withHidden,
      fights: FORECAST_FIGHTS / count,
    } satisfies ForecastJob);
  }
}

export function stopForecast(error: string | null = null): void {
  for (const worker of workers) worker.terminate();
  useForecast.setState({ running: false, error });
}
