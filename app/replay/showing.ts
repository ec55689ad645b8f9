import { create } from 'zustand';
import { openScene } from '#app/table/focus.ts';

/** A request to see the episode that holds a time, from that time on. */
export interface Showing {
  readonly at: number;
  readonly playing: boolean;
}

/** The query option that makes a table's link open on a replay. */
export const REPLAY_OPTION = 'replay';

/** The past that this browser shows in place of the table, if any. */
export const useShowing = create<{ readonly showing: Showing | null }>(() => ({ showing: null }));

/** A replay is named in the address bar, so that a reload returns to it. A preview is not. */
export function show(showing: Showing | null): void {
  const url = new URL(location.href);
  if (showing?.playing) url.searchParams.set(REPLAY_OPTION, String(showing.at));
  else url.searchParams.delete(REPLAY_OPTION);
  if (url.href !== location.href) history.replaceState(history.state, '', url);
  openScene(null);
  useShowing.setState({ showing });
}

/** The replay that an address names, if it names one. */
export function linkedReplay(address: string): Showing | null {
  const at = new URL(address).searchParams.get(REPLAY_OPTION);
  // Some chat programs escape the # that follows it.
  return at === null ? null : { at: Number.parseInt(at, 10), playing: true };
}

export const backToLive = () => show(null);
