import { useEffect, useEffectEvent } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { openPage, useUiState } from '#app/state/ui-state.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import { isNarrow } from '#app/ui/narrow.ts';
import { Handout } from '#shared/table/story/handouts/handout.ts';

export const loadPagePanel = async () => (await import('./page-panel.tsx')).PagePanel;
const PagePanel = lazyPart(loadPagePanel);

type Opened = ReturnType<typeof useUiState.getState>['page'];

export function useIsPageOpen(): boolean {
  const id = useUiState(({ page }) => page?.id);
  return useViews((views) => id !== undefined && views.get(Handout, id) !== undefined);
}

/** Shows the open page, and opens it again after a reload. */
export function PageSlot() {
  const [opened, setOpened] = useDraft<Opened>('open-page', null);
  const page = useViews((views) => opened && views.get(Handout, opened.id));
  const reopen = useEffectEvent(() => opened && openPage(opened.id, opened.editing));
  const show = useEffectEvent(setOpened);
  useEffect(() => {
    reopen();
    return useUiState.subscribe((now, before) => {
      if (now.page !== before.page) show(now.page);
      // A narrow screen has room for one sheet. `closePage` would fold the drawer away too.
      else if (now.side !== before.side && isNarrow()) show(null);
    });
  }, []);
  if (!opened || !page) return null;
  return (
    <Deferred>
      <PagePanel key={page.id} page={page} editing={opened.editing} />
    </Deferred>
  );
}
