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

export function show(showing: Showing | null): void {
  openScene(null);
  useShowing.setState({ showing });
}

/** Opens the replay that the page's address names, if it names one. */
export function showLinkedReplay(): void {
  const at = new URLSearchParams(location.search).get(REPLAY_OPTION);
  if (at !== null) show({ at: Number(at), playing: true });
}

export const backToLive = () => show(null);
