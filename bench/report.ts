import { median } from './median.ts';
import type { MoveFigures } from './scenarios/moves.ts';

/** The most CPU a move may cost, as a multiple of the bare relay's. */
const TARGET = 2.7;

export interface Sample extends MoveFigures {
  readonly peer: string;
  /** CPU as a multiple of the relay's in the same run, which cancels most of the machine's noise. */
  readonly ratio: number;
}

/** One row of medians for each peer. Only the `judged` ones are held to the target. */
export function summarise(samples: readonly Sample[], judged: readonly string[]) {
  const row = (peer: string) => {
    const own = samples.filter((sample) => sample.peer === peer);
    const figure = (name: Exclude<keyof Sample, 'peer'>, digits = 0) =>
      Number(median(own.map((sample) => sample[name])).toFixed(digits));
    const ratio = figure('ratio', 2);
    return {
      'CPU, µs': figure('cpu'),
      '× relay': ratio,
      'Bytes a seat': figure('bytes'),
      'Latency, ms': figure('latency', 2),
      'Moves/s': figure('rate'),
      ...(judged.includes(peer) && { [`At most ${TARGET}×`]: ratio <= TARGET ? 'met' : 'missed' }),
    };
  };
  return Object.fromEntries(samples.map(({ peer }) => [peer, row(peer)]));
}
