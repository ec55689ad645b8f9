import type { Logger } from 'pino';

/** Runs work that has no caller to fail to, where a throw would end the process. */
export type Guard = (work: () => void) => void;

export const guardFor =
  (log: Logger, table: string): Guard =>
  (work) => {
    try {
      work();
    } catch (error) {
      log.error({ err: error, table }, 'some work for a table failed');
    }
  };
