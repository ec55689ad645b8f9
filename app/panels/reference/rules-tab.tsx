import { onDemand } from '#app/ui/deferred.tsx';
import { LOADING } from '#app/ui/progress.tsx';

export const RulesTab = onDemand(
  async () => (await import('./rules-panel.tsx')).RulesPanel,
  LOADING,
);
