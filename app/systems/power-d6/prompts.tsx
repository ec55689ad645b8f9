import { FirstRolls } from '#app/panels/sheet/first-rolls.tsx';
import { CheckPrompt } from './checks/check-prompt.tsx';
import { TeamPrompt } from './team-prompt.tsx';
import { CombinePrompt } from './zords/combine-prompt.tsx';
import { FatePrompt } from './zords/fate-prompt.tsx';

export function Prompts() {
  return (
    <>
      <FirstRolls />
      <CheckPrompt />
      <TeamPrompt />
      <CombinePrompt />
      <FatePrompt />
    </>
  );
}
