import { errorCode, StartupError } from '../startup-error.ts';
import type { Settings } from './flags.ts';

/** Puts a failure to listen in plain words. Any other error is a bug, and keeps its stack. */
export function listenFailure(error: unknown, { metrics, ...main }: Settings): unknown {
  const isMetrics = error instanceof Error && 'port' in error && error.port === metrics?.port;
  const [{ host, port }, flag, hostFlag] =
    metrics && isMetrics ? [metrics, '--metrics', '--metrics'] : [main, '--port', '--host'];
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return new StartupError(`Port ${port} is already in use. Choose another with ${flag}.`);
    case 'EACCES':
      return new StartupError(`You may not listen on port ${port}. Try a ${flag} above 1023.`);
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
    case 'EAI_AGAIN':
    case 'EINVAL':
    case 'ENOTFOUND':
      return new StartupError(`${host} is not an address of this computer. Check ${hostFlag}.`);
    default:
      return error;
  }
}
