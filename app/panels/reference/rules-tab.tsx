import { onDemand } from '#app/ui/deferred.tsx';

export const RulesTab = onDemand(async () => (await import('./rules-panel.tsx')).RulesPanel);
