import { BookOpen, FileText, MapIcon, UserRound } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useAll, useViews } from '#app/connection/use-views.ts';
import { type SearchResult, type SearchSource, useSearchSources } from '#app/state/search.ts';
import { useSystem } from '#app/state/system-ui.ts';
import { openPage, openScene, openTab, selectAndLocate } from '#app/state/ui-state.ts';
import { goToScene } from '#app/state/use-scene.ts';
import { loadWithRetry } from '#app/ui/deferred.tsx';
import type { Views } from '#shared/engine/kind.ts';
import { Actor, nameOf } from '#shared/table/core/actors/actor.ts';
import { articlesAt, type Reference } from '#shared/table/core/reference/reference.ts';
import { Scene, stageOf } from '#shared/table/map/scenes/scene.ts';
import { tokenOf } from '#shared/table/map/tokens/token.ts';
import { ResultPicker, type ResultPickerProps } from './result-picker.tsx';
import { usePageSearch } from './use-page-search.ts';

/** A character leads to their token. A party member who has none leads to their sheet. */
const characters: SearchSource = (views) =>
  views.all(Actor).flatMap(({ id, side }): SearchResult[] => {
    const found = { id, group: 'Characters', label: nameOf(views, id), icon: <UserRound /> };
    const token = tokenOf(views, id);
    const scene = token && views.get(Scene, token.scene);
    if (!scene) return side === 'party' ? [{ ...found, run: () => openTab('sheet', id) }] : [];
    const run = () => goToScene(views, scene.id, () => selectAndLocate(token.id));
    return [{ ...found, note: scene.name, run }];
  });

const scenes: SearchSource = (views) =>
  views.all(Scene).map(({ id, name }) => {
    const onStage = id === stageOf(views).id;
    return {
      id,
      group: 'Scenes',
      label: name,
      note: onStage ? 'On stage' : 'Opens in private',
      icon: <MapIcon />,
      run: () => openScene(onStage ? null : id),
    };
  });

const articles = (reference: Reference, views: Views): SearchResult[] =>
  articlesAt(reference, views).map(({ id, title, rules }) => ({
    id,
    group: 'Rules',
    label: title,
    text: rules.map(({ text }) => text).join(' '),
    icon: <BookOpen />,
    run: () => openTab('rules', id),
  }));

/** Everything but pages that this seat can find. The rules join once they have loaded. */
function useResults(): readonly SearchResult[] {
  const { loadReference } = useSystem();
  const isGm = useSeat().viewer.role === 'gm';
  const added = useSearchSources();
  const [reference, setReference] = useState<Reference>();
  useEffect(() => void loadWithRetry(loadReference).then(setReference), [loadReference]);
  return useViews(
    useCallback(
      (views) => [
        ...[characters, ...(isGm ? [scenes] : []), ...added].flatMap((of) => of(views)),
        ...(reference ? articles(reference, views) : []),
      ],
      [isGm, added, reference],
    ),
  );
}

const PAGE_ICON = <FileText />;

/** Titles match at once. The server then adds the pages whose text has the words. */
function usePages(query: string): SearchResult[] {
  const reply = usePageSearch(query);
  const found = reply?.ok && reply.query === query.trim() ? reply.answer.found : [];
  const inText = new Set(found.map(({ id }) => id));
  return useAll('handout').map(({ id, title, folder }) => ({
    id,
    group: 'Pages',
    label: title,
    note: folder,
    text: inText.has(id) ? query : '',
    icon: PAGE_ICON,
    run: () => openPage(id),
  }));
}

export function SearchBox(picker: Omit<ResultPickerProps, 'results'>) {
  return <ResultPicker {...picker} results={[...useResults(), ...usePages(picker.query)]} />;
}
