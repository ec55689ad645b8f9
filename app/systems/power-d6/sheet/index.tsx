import { IdCard } from 'lucide-react';
import { lazy, Suspense } from 'react';
import type { SideTab } from '#app/systems/system-ui.ts';
import { EVERYONE } from '#shared/engine/viewer.ts';

const SheetTab = lazy(async () => ({ default: (await import('./sheet-tab.tsx')).SheetTab }));

export const SHEET_TAB: SideTab = {
  id: 'sheet',
  label: 'Sheet',
  icon: <IdCard />,
  audience: EVERYONE,
  content: (
    <Suspense>
      <SheetTab />
    </Suspense>
  ),
};
