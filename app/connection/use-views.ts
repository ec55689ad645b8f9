import { useMemo, useSyncExternalStore } from 'react';
import type { ViewByKind } from '#shared/client/index.ts';
import type { Views } from '#shared/engine/kind.ts';
import { useSeat } from './seat-context.ts';
import { Watch } from './watch.ts';

/**
 * Plain data worked out from what this seat may see. The component renders again only when the
 * result differs. The selector runs on each render too, so wrap a dear one in `useCallback`.
 */
export function useViews<T>(select: (views: Views) => T): T {
  const seat = useSeat();
  const watch = useMemo(() => new Watch<T>(seat), [seat]);
  return useSyncExternalStore(watch.subscribe, () => watch.read(select));
}

export function useAll<Name extends keyof ViewByKind>(name: Name): readonly ViewByKind[Name][] {
  return useViews((views) => views.all<ViewByKind[Name]>({ name, view: () => undefined }));
}
