import { ScrollText, Skull } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { Enemies } from '#app/panels/enemies/enemies.tsx';
import { Log } from '#app/panels/log/log.tsx';
import { type Tab, Tabs } from '#app/ui/tabs.tsx';
import { type Audience, EVERYONE, GM_ONLY, isIn } from '#shared/engine/viewer.ts';

const TABS: readonly (Tab & { audience: Audience })[] = [
  { id: 'log', label: 'Log', icon: <ScrollText />, content: <Log />, audience: EVERYONE },
  { id: 'enemies', label: 'Enemies', icon: <Skull />, content: <Enemies />, audience: GM_ONLY },
];

export function SideTabs() {
  const { viewer } = useSeat();
  return <Tabs label="Panels" tabs={TABS.filter(({ audience }) => isIn(audience, viewer))} />;
}
