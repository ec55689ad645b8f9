/** The routes under one path, with the credentials for them. A seat is one. */
export interface Routes {
  fetch(path: string, init?: RequestInit): Promise<Response>;
}

export const NO_ANSWER = 'The server did not answer. Check your connection and try again.';

/** Calls a route. Returns the response, or an error message. */
export async function callRoute(routes: Routes, path: string, init?: RequestInit) {
  try {
    const response = await routes.fetch(path, init);
    if (response.ok) return response;
    const { error = NO_ANSWER }: { error?: string } = await response.json();
    return error;
  } catch {
    return NO_ANSWER;
  }
}

/** Calls a route that answers with JSON. Returns the answer, or an error message. */
export async function askRoute<Answer extends object>(
  routes: Routes,
  path: string,
  init?: RequestInit,
): Promise<Answer | string> {
  const response = await callRoute(routes, path, init);
  return typeof response === 'string' ? response : response.json().catch(() => NO_ANSWER);
}
