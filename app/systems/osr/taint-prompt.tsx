import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { faceOf } from '#app/panels/actors/face.ts';
import { Question } from '#app/panels/prompts/question.tsx';
import { Button } from '#app/ui/button.tsx';
import { isOvercome } from '#shared/systems/osr/rangers/flaws.ts';
import { teamOf } from '#shared/systems/osr/rangers/ranger.ts';
import { osrRules } from '#shared/systems/osr/rulebook.ts';

/** Asks the GM what becomes of a ranger at Evil Taint's tenth failure. */
export function TaintPrompt() {
  const send = useSend();
  const victim = useViews((views) => {
    const ranger = teamOf(views).find(isOvercome);
    return ranger && faceOf(osrRules, views, ranger.id);
  });
  if (!victim) return null;
  const judge = (turned: boolean) => () =>
    void send({ type: 'flaw.judge', actor: victim.id, turned });
  return (
    <Question
      label="Evil Taint"
      art={victim.art}
      title={`Evil takes hold of ${victim.name}`}
      detail="Turned, they fight the team. Spared, their failures start again from 0."
    >
      <Button onClick={judge(false)}>Spare them</Button>
      <Button variant="primary" onClick={judge(true)}>
        Turn them
      </Button>
    </Question>
  );
}
