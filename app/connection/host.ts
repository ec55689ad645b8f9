interface Host {
  /** Where others on the network reach the server, if they can. */
  readonly lanOrigin: string | null;
  /** Whether making a table takes a key. */
  readonly hostKey: boolean;
}

/** What the server says of itself. With no answer, nothing is assumed. */
export const askHost = (): Promise<Host> =>
  fetch('/api/host')
    .then((response) => response.json())
    .catch(() => ({ lanOrigin: null, hostKey: false }));
