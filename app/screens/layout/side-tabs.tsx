import {
  BookOpen,
  ChartColumn,
  Clapperboard,
  Drama,
  FileText,
  MapIcon,
  Music,
  Package,
  ScrollText,
  Skull,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { Log } from '#app/panels/log/log.tsx';
import { useSearchable } from '#app/state/search.ts';
import { type SideTab, useSystem } from '#app/state/system-ui.ts';
import { openTab, useUiState } from '#app/state/ui-state.ts';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import { LOADING } from '#app/ui/progress.tsx';
import { Tabs } from '#app/ui/tabs.tsx';
import { EVERYONE, GM_ONLY, isIn } from '#shared/engine/viewer.ts';
import { CastMember } from '#shared/table/combat/bestiary/member.ts';
import { wordsOf } from '#shared/table/combat/fight/turn-order.ts';
import { hasFeature, type Rulebook } from '#shared/table/core/table/system.ts';

const Cast = lazyPart(async () => (await import('#app/panels/cast/cast.tsx')).Cast);
const Enemies = lazyPart(async () => (await import('#app/panels/enemies/enemies.tsx')).Enemies);
const Episode = lazyPart(async () => (await import('#app/panels/episode/episode.tsx')).Episode);
const ForecastPanel = lazyPart(
  async () => (await import('#app/panels/forecast/forecast-panel.tsx')).ForecastPanel,
);
const Journal = lazyPart(async () => (await import('#app/panels/journal/journal.tsx')).Journal);
const Library = lazyPart(async () => (await import('#app/panels/library/library.tsx')).Library);
const MusicTab = lazyPart(async () => (await import('#app/panels/music/music-tab.tsx')).MusicTab);
const RulesPanel = lazyPart(
  async () => (await import('#app/panels/reference/rules-panel.tsx')).RulesPanel,
);
const Scenes = lazyPart(async () => (await import('#app/panels/scenes/scenes.tsx')).Scenes);

const LOG: SideTab = {
  id: 'log',
  label: 'Log',
  icon: <ScrollText />,
  content: <Log />,
  audience: EVERYONE,
};

const FORECAST: SideTab = {
  id: 'forecast',
  label: 'Forecast',
  icon: <ChartColumn />,
  content: <ForecastPanel />,
  audience: GM_ONLY,
};

/** The tabs that come after the game's own. */
const tableTabs = (rules: Rulebook): SideTab[] => [
  {
    id: 'enemies',
    label: wordsOf(rules).foes,
    icon: hasFeature(rules, 'damage') ? <Skull /> : <Users />,
    content: <Enemies />,
    audience: GM_ONLY,
  },
  {
    id: 'episode',
    label: 'Episode',
    icon: <Clapperboard />,
    content: <Episode />,
    audience: GM_ONLY,
  },
  { id: 'cast', label: 'Cast', icon: <Drama />, content: <Cast />, audience: GM_ONLY },
  { id: 'scenes', label: 'Scenes', icon: <MapIcon />, content: <Scenes />, audience: GM_ONLY },
  { id: 'library', label: 'Library', icon: <Package />, content: <Library />, audience: GM_ONLY },
  { id: 'music', label: 'Music', icon: <Music />, content: <MusicTab />, audience: GM_ONLY },
  {
    id: 'journal',
    label: 'Journal',
    icon: <FileText />,
    content: <Journal />,
    audience: EVERYONE,
  },
  ...(hasFeature(rules, 'bots') ? [FORECAST] : []),
  { id: 'rules', label: 'Rules', icon: <BookOpen />, content: <RulesPanel />, audience: EVERYONE },
];

export function SideTabs(layout: { vertical?: boolean; children?: ReactNode }) {
  const { viewer } = useSeat();
  const { rules, tabs: own } = useSystem();
  const others = [...own, ...tableTabs(rules)]
    .filter(({ audience }) => isIn(audience, viewer))
    .map((tab) => ({ ...tab, content: <Deferred fallback={LOADING}>{tab.content}</Deferred> }));
  const tabs = [LOG, ...others];
  const wanted = useUiState(({ side }) => side.tab);
  const open = tabs.find(({ id }) => id === wanted) ?? LOG;
  useSearchable(() =>
    tabs.map(({ id, label, icon }) => ({ group: 'Panels', label, icon, run: () => openTab(id) })),
  );
  useSearchable((views) =>
    views.all(CastMember).map(({ id, name, notes }) => ({
      group: 'Cast',
      label: name,
      text: notes,
      icon: <Drama />,
      run: () => openTab('cast', id),
    })),
  );
  // A press on the open tab unfolds the panel, and keeps the place in it.
  const show = (id: string) =>
    openTab(id, id === wanted ? useUiState.getState().side.at : undefined);
  return <Tabs label="Panels" tabs={tabs} value={open.id} onChange={show} {...layout} />;
}
