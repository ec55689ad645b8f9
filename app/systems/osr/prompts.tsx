import { FirstRolls } from '#app/panels/sheet/first-rolls.tsx';
import { FightPrompts } from './fight-prompts.tsx';
import { TaintPrompt } from './sheet/taint-prompt.tsx';

export function Prompts() {
  return (
    <>
      <FirstRolls />
      <TaintPrompt />
      <FightPrompts />
    </>
  );
}
