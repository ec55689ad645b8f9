import { useEffect, useState, useSyncExternalStore } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { sessionStore } from '#app/ui/browser-storage.ts';
import { OpenPage, type PageState } from '#shared/client/open-page.ts';
import type { HandoutId } from '#shared/table/story/handouts/handout.ts';

const LOADING: PageState = { text: undefined, saved: true, problem: null };
const noChanges = () => () => {};

export interface PageText extends PageState {
  readonly session: OpenPage | undefined;
}

/** Follows a page's text while the component is mounted. With `typing`, unsent words survive a reload. */
export function usePageText(id: HandoutId, typing = false): PageText {
  const seat = useSeat();
  const [session, setSession] = useState<OpenPage>();
  useEffect(() => {
    // The GM's text and the players' count positions differently, so the role is in the name.
    const item = ['rollcall.unsent', seat.table, seat.viewer.role, seat.key, id].join('.');
    const storage = {
      get: () => sessionStore.get(item),
      set: (text?: string) => sessionStore.set(item, text),
    };
    const opened = new OpenPage(seat, id, typing ? storage : undefined);
    setSession(opened);
    return () => opened.close();
  }, [seat, id, typing]);
  const read = () => session?.state ?? LOADING;
  return { session, ...useSyncExternalStore(session?.subscribe ?? noChanges, read) };
}
