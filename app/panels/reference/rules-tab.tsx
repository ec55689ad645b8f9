import { lazy, Suspense } from 'react';

const RulesPanel = lazy(async () => ({ default: (await import('./rules-panel.tsx')).RulesPanel }));

export function RulesTab() {
  return (
    <Suspense>
      <RulesPanel />
    </Suspense>
  );
}
