import type { Logger } from 'pino';

/** Runs work whose throw must not end the process or the table: it is logged, and gives no value. */
export type Guard = <T>(work: () => T) => T | undefined;

export const guardFor =
  (log: Logger, table: string, failure = 'some work for a table failed'): Guard =>
  (work) => {
    try {
      return work();
    } catch (error) {
      log.error({ err: error, table }, failure);
      return undefined;
    }
  };
