import { FileText } from 'lucide-react';
import { lazy, Suspense } from 'react';
import type { SideTab } from '#app/systems/system-ui.ts';
import { EVERYONE } from '#shared/engine/viewer.ts';

const Handouts = lazy(async () => ({ default: (await import('./handouts.tsx')).Handouts }));

export const HANDOUTS: SideTab = {
  id: 'handouts',
  label: 'Handouts',
  icon: <FileText />,
  audience: EVERYONE,
  content: (
    <Suspense>
      <Handouts />
    </Suspense>
  ),
};
