import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useNewEntries } from '#app/connection/new-entries.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useIsViewingAs } from '#app/state/view-as.ts';
import { localStore } from '#app/ui/browser-storage.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { useTimeout } from '#app/ui/react-effects.ts';
import { Handout } from '#shared/table/story/handouts/handout.ts';
import styles from './handout-popup.module.css';

// The Markdown parser is large, and many tables show no pages.
const FetchedPageBody = lazyPart(async () => (await import('./page-body.tsx')).FetchedPageBody);

/** A pop-up never leaves by itself before it has been up for this long. */
export const LEAST_POPUP_MS = 30_000;

const SCENE_ENDINGS = new Set(['scene.staged', 'episode.finished']);

const showingsOf = (handouts: readonly Handout[]) =>
  handouts.flatMap(({ shown }) => shown?.id ?? []);

/**
 * The handouts that a player has not put away. Their browser stores which they have, so they also get
 * those shown while they were away. What was shown before a browser's first visit counts as put away.
 */
function useUnread() {
  const { table, viewer } = useSeat();
  const viewingAs = useIsViewingAs();
  const handouts = useViews((views) =>
    viewer.role === 'gm' ? [] : views.all(Handout).filter(({ shown }) => shown && !shown.quiet),
  );
  const item = viewer.role === 'player' && !viewingAs && `rollcall.read.${table}.${viewer.seat}`;
  const [read, setRead] = useState<string[]>(
    () => (item ? localStore.get(item)?.split(' ') : undefined) ?? showingsOf(handouts),
  );
  useEffect(() => {
    if (item) localStore.set(item, read.join(' '));
  }, [item, read]);
  const unread = handouts.filter(({ shown }) => shown && !read.includes(shown.id));

  const dismiss = (some: readonly Handout[]) =>
    setRead(showingsOf(handouts.filter((one) => some.includes(one) || !unread.includes(one))));

  return { unread, dismiss };
}

/**
 * Pops up the pages that the GM shows, one at a time, without taking the focus. The end of a scene puts
 * away those for everyone that there has been time to read.
 */
export function HandoutPopup() {
  const { unread, dismiss } = useUnread();
  const handout = unread.at(-1);
  const showing = handout?.shown;
  const [seen, setSeen] = useState<readonly string[]>([]);
  useTimeout(showing?.id, LEAST_POPUP_MS, () => {
    if (showing && !showing.seat && !document.hidden) setSeen([...seen, showing.id]);
  });
  useNewEntries((entries) => {
    if (entries.some(({ type }) => SCENE_ENDINGS.has(type)))
      dismiss(unread.filter(({ shown }) => shown && seen.includes(shown.id)));
  });

  if (!handout) return null;
  return (
    <Popup handout={handout} onDismiss={() => dismiss([handout])}>
      {unread.length > 1 && (
        <Button size="small" onClick={() => dismiss(unread)}>
          Put all {unread.length} away
        </Button>
      )}
    </Popup>
  );
}

interface PopupProps {
  handout: Handout;
  onDismiss: () => void;
  /** Shown under the page. */
  children?: ReactNode;
}

export function Popup({ handout, onDismiss, children }: PopupProps) {
  return (
    <Panel aria-label={`Handout: ${handout.title}`} className={styles.popup}>
      <header>
        <hgroup role="alert">
          <p>{handout.shown?.seat ? 'A handout for you' : 'A handout from the GM'}</p>
          <h2>{handout.title}</h2>
        </hgroup>
        <IconButton label="Put away" icon={<X />} onClick={onDismiss} />
      </header>

      <Deferred>
        <FetchedPageBody key={handout.id} page={handout} />
      </Deferred>
      {children}
    </Panel>
  );
}
