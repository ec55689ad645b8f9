import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { ActorSelect } from '#app/panels/forms/actor-select.tsx';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { openTab } from '#app/table/focus.ts';
import { Switch } from '#app/ui/field.tsx';
import { ATTRIBUTES, type Attribute, Ranger } from '#shared/systems/high-point/crew/ranger.ts';
import { type Approach, STANDARD_DIFFICULTY } from '#shared/systems/high-point/tests/pool.ts';
import type { ActorId } from '#shared/table/actors/actor.ts';
import type { RollRequestView } from '#shared/table/requests/request.ts';
import { OddsChart } from './odds-chart.tsx';
import { ApproachFields, AttributeSelect, DifficultyField, TalentSelect } from './test-fields.tsx';

interface FormProps {
  actor: ActorId;
  onDone: () => void;
}

/** A roll's result is in the log, so that opens when the form closes. */
const useRoll = (onDone: () => void) =>
  useSubmission(() => {
    onDone();
    openTab('log');
  });

const plainly = (actor: ActorId, wanted?: string): Approach => ({
  actor,
  attribute: ATTRIBUTES.find((one) => one === wanted) ?? ATTRIBUTES[0],
});

export function TestForm({ actor, onDone }: FormProps) {
  const [approach, setApproach] = useState(plainly(actor));
  const [difficulty, setDifficulty] = useState(STANDARD_DIFFICULTY);
  return (
    <CommandForm
      submission={useRoll(onDone)}
      command={{ type: 'test.roll', ...approach, difficulty }}
      verb="Roll"
    >
      <ApproachFields value={approach} onChange={setApproach} />
      <DifficultyField value={difficulty} onChange={setDifficulty} />
      <OddsChart approach={approach} difficulty={difficulty} />
    </CommandForm>
  );
}

export function AnswerForm({ request, onDone }: { request: RollRequestView; onDone: () => void }) {
  const [talent, setTalent] = useState<string>();
  const approach = { ...plainly(request.id, request.test), talent };
  return (
    <CommandForm
      submission={useRoll(onDone)}
      command={{ type: 'test.answer', actor: request.id, talent }}
      verb="Roll"
    >
      <TalentSelect value={approach} onChange={(next) => setTalent(next.talent)} />
      {request.target !== null && <OddsChart approach={approach} difficulty={request.target} />}
    </CommandForm>
  );
}

export function AskForm({ actor, onDone }: FormProps) {
  const crew = useViews((views) => views.all(Ranger).map(({ id }) => id));
  const [who, setWho] = useState(crew.find((id) => id === actor));
  const [attribute, setAttribute] = useState<Attribute>(ATTRIBUTES[0]);
  const [difficulty, setDifficulty] = useState(STANDARD_DIFFICULTY);
  const [secret, setSecret] = useState(false);
  const command = { type: 'test.ask', actors: who ?? crew, attribute, difficulty, secret } as const;
  return (
    <CommandForm submission={useSubmission(onDone)} command={command} verb="Ask">
      <ActorSelect label="Who" nobody="The whole crew" value={who} onChange={setWho} />
      <AttributeSelect value={attribute} onChange={setAttribute} />
      <DifficultyField value={difficulty} onChange={setDifficulty} />
      <Switch
        label="Secret"
        hint="Only you see the difficulty and the result."
        value={secret}
        onChange={setSecret}
      />
    </CommandForm>
  );
}

export function OpposedForm({ actor, onDone }: FormProps) {
  const [first, setFirst] = useState(plainly(actor));
  const [second, setSecond] = useState<Approach>();
  const command = { type: 'test.oppose', first, second: second ?? first } as const;
  return (
    <CommandForm submission={useRoll(onDone)} command={command} verb="Roll both">
      <ApproachFields value={first} onChange={setFirst} />
      <OddsChart approach={first} difficulty={STANDARD_DIFFICULTY} />
      <ActorSelect
        label="Against"
        nobody="Choose someone"
        value={second?.actor}
        onChange={(id) => setSecond(id && plainly(id, first.attribute))}
      />
      {second && <ApproachFields value={second} onChange={setSecond} />}
      {second && <OddsChart approach={second} difficulty={STANDARD_DIFFICULTY} />}
    </CommandForm>
  );
}
