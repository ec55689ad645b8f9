const POLL_MS = 200;

/** Resolves when the server should stop. The listeners stay on, because under npm one Ctrl+C arrives twice. */
export function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
    // npm hands a signal to the shell that it ran us in, and Debian's dies without passing it on.
    if (!['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) return;
    const shell = process.ppid;
    setInterval(() => process.ppid !== shell && resolve('orphaned'), POLL_MS).unref();
  });
}
