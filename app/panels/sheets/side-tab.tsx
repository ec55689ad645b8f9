import { IdCard } from 'lucide-react';
import type { ComponentType } from 'react';
import type { SideTab } from '#app/state/system-ui.ts';
import { EVERYONE } from '#shared/engine/viewer.ts';

export const sheetTab = (SheetTab: ComponentType): SideTab => ({
  id: 'sheet',
  label: 'Sheet',
  icon: <IdCard />,
  audience: EVERYONE,
  content: <SheetTab />,
});
