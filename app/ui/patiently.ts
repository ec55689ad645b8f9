const RETRY_MS = 1500;

/**
 * Fetches a script, however long the server is away. A failure would take the whole page down,
 * and with it the commands that wait to be sent.
 */
export async function patiently<Loaded>(load: () => Promise<Loaded>): Promise<Loaded> {
  for (;;) {
    try {
      return await load();
    } catch (error) {
      if (!(error instanceof Error && error.name === 'ChunkLoadError')) throw error;
      await new Promise((retry) => setTimeout(retry, RETRY_MS));
    }
  }
}
