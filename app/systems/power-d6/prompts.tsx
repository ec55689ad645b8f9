import { useSeat } from '#app/connection/seat-context.ts';
import { FirstRolls } from '#app/panels/sheet/first-rolls.tsx';
import { onDemand } from '#app/ui/deferred.tsx';
import { Advancing } from './advancement/advancing.tsx';
import { CheckPrompt } from './checks/check-prompt.tsx';
import { TeamPrompt } from './team/team-prompt.tsx';
import { CombinePrompt } from './zords/combine-prompt.tsx';

const FatePrompt = onDemand(async () => (await import('./zords/fate-prompt.tsx')).FatePrompt);
const SpoilsPrompt = onDemand(
  async () => (await import('./advancement/spoils-prompt.tsx')).SpoilsPrompt,
);

export function Prompts() {
  const isGm = useSeat().viewer.role === 'gm';
  return (
    <>
      <FirstRolls />
      <CheckPrompt />
      <TeamPrompt />
      <CombinePrompt />
      {isGm && <FatePrompt />}
      {isGm && <SpoilsPrompt />}
      <Advancing />
    </>
  );
}
