import { useSeat } from '#app/connection/seat-context.ts';
import { FirstRolls } from '#app/panels/sheet/first-rolls.tsx';
import { onDemand } from '#app/ui/deferred.tsx';
import { CheckPrompt } from './check-prompt.tsx';
import { FightPrompts } from './fight-prompts.tsx';
import { TaintPrompt } from './taint-prompt.tsx';

const EpisodePrompt = onDemand(async () => (await import('./episode-prompt.tsx')).EpisodePrompt);

export function Prompts() {
  const isGm = useSeat().viewer.role === 'gm';
  return (
    <>
      <FirstRolls />
      <CheckPrompt />
      {isGm && <TaintPrompt />}
      {isGm && <EpisodePrompt />}
      <FightPrompts />
    </>
  );
}
