import { useEffect, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { storyEventsIn } from '#app/panels/captions/story-events.ts';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import { useTimeout } from '#app/ui/react-effects.ts';
import type { Seat } from '#shared/client/index.ts';
import type { Frame } from '#shared/engine/frame.ts';
import { Handout, type HandoutId } from '#shared/table/story/handouts/handout.ts';
import { LEAST_POPUP_MS, Popup } from './handout-popup.tsx';

const FullPage = lazyPart(async () => (await import('./full-page.tsx')).FullPage);

/** Play that goes on takes a page's place, but not before it has been up for this long. */
const LEAST_SHOWN_MS = { full: 8000, popup: LEAST_POPUP_MS };

type Watcher = Pick<Seat, 'get'>;

/** The pages that a frame pops up. Sharing a page or editing it does not. */
export const pagesShownIn = (seat: Watcher, frame: Frame): HandoutId[] =>
  frame.flatMap(([kind, id, fields]) => {
    const page = kind === 'handout' && fields && 'shown' in fields && seat.get(kind, id);
    return page && page.shown?.quiet === false ? page.id : [];
  });

/** Whether a frame has something else to watch. Talk and moves leave a page up. */
export const resumesPlay = (seat: Watcher, frame: Frame): boolean =>
  frame.some(([kind]) => kind === 'speaker') ||
  storyEventsIn(seat, frame).some(({ major }) => major);

/** The page that the GM has just shown, until `next` is called, another is shown or play goes on. */
function useShownPage(leastMs: number) {
  const seat = useSeat();
  const [queue, setQueue] = useState<readonly HandoutId[]>([]);
  const [resumed, setResumed] = useState(false);
  const [seen, setSeen] = useState<readonly HandoutId[]>();
  const page = useViews((views) =>
    queue.map((id) => views.get(Handout, id)).find((one) => one?.shown?.quiet === false),
  );

  useEffect(
    () =>
      seat.on('frame', (frame) => {
        const shown = pagesShownIn(seat, frame);
        if (shown.length > 0) {
          setQueue(shown);
          setResumed(false);
        } else if (resumesPlay(seat, frame)) setResumed(true);
      }),
    [seat],
  );
  useTimeout(page && queue, leastMs, () => setSeen(queue));

  if (!page || (resumed && seen === queue)) return undefined;
  return { page, next: () => setQueue(queue.slice(queue.indexOf(page.id) + 1)) };
}

/** Fills a screen that has no controls with each page that the GM shows, until it has been read. */
export function ShownPage() {
  const shown = useShownPage(LEAST_SHOWN_MS.full);
  if (!shown) return null;
  return (
    <Deferred>
      <FullPage key={shown.page.shown?.id} page={shown.page} onRead={shown.next} />
    </Deferred>
  );
}

/** A spectator's pop-up. It leaves by itself, because their screen may be unattended. */
export function ShownPagePopup() {
  const shown = useShownPage(LEAST_SHOWN_MS.popup);
  return shown && <Popup handout={shown.page} onDismiss={shown.next} />;
}
