import type { Id } from '../../../engine/id.ts';
import type { Kind } from '../../../engine/kind.ts';

export const MOST_COUNTERS = 30;
export const MOST_COUNT = 9999;

/** A number that the GM names and everyone sees. The rules give it no meaning. */
export interface Counter {
  readonly id: Id<'counter'>;
  readonly name: string;
  readonly value: number;
}

export const Counter: Kind<'counter', Counter> = {
  name: 'counter',
  view: ({ id, name, value }) => ({ id, name, value }),
};
