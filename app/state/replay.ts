import { create } from 'zustand';
import { openScene, select } from './ui-state.ts';

/** A request to replay the episode that contains `at`, starting there. */
export interface ReplayRequest {
  readonly at: number;
  readonly playing: boolean;
}

/** The query option that makes a table's link open on a replay. */
export const REPLAY_OPTION = 'replay';

/** The replay that is shown instead of the live table, if any. */
export const useReplayRequest = create<{ readonly request: ReplayRequest | null }>(() => ({
  request: null,
}));

/** The replay stored in the current history entry, if `openReplay` pushed that entry. */
const pushedReplay = (): ReplayRequest | null => history.state?.replay ?? null;

/** A playing replay goes in the URL, so that a reload returns to it. A paused preview does not. */
function addressOf(request: ReplayRequest | null): URL {
  const url = new URL(location.href);
  if (request?.playing) url.searchParams.set(REPLAY_OPTION, String(request.at));
  else url.searchParams.delete(REPLAY_OPTION);
  return url;
}

function display(request: ReplayRequest | null): void {
  openScene(null);
  select([]);
  useReplayRequest.setState({ request });
}

/** Opens a replay as a new history entry, so that Back returns to the table. */
export function openReplay(request: ReplayRequest): void {
  history.pushState({ ...history.state, replay: request }, '', addressOf(request));
  display(request);
}

/** Shows a replay, or with null the live table, in the current history entry. */
export function replaceReplay(request: ReplayRequest | null): void {
  const replay = pushedReplay() && request;
  history.replaceState({ ...history.state, replay }, '', addressOf(request));
  display(request);
}

/** Follows the browser's Back and Forward. */
export const followHistory = () => display(pushedReplay() ?? linkedReplay(location.href));

/** The replay that an address names, if it names one. */
export function linkedReplay(address: string): ReplayRequest | null {
  const at = new URL(address).searchParams.get(REPLAY_OPTION);
  // Some chat programs escape the # that follows it.
  return at === null ? null : { at: Number.parseInt(at, 10), playing: true };
}

export function backToLive(): void {
  // A second call must not go back twice, which would leave the table.
  if (!useReplayRequest.getState().request) return;
  if (pushedReplay()) {
    display(null);
    history.back();
  } else replaceReplay(null);
}
