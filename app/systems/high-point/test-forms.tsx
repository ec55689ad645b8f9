import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { ActorSelect } from '#app/panels/forms/actor-select.tsx';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { AskForm } from '#app/panels/requests/ask-form.tsx';
import type { ActorRoll } from '#app/panels/requests/request-prompt.tsx';
import { openTab } from '#app/state/ui-state.ts';
import { Segmented } from '#app/ui/choice.tsx';
import { NumberField } from '#app/ui/field.tsx';
import { percent } from '#shared/dice/odds.ts';
import { ATTRIBUTES, type Attribute, Ranger } from '#shared/systems/high-point/crew/ranger.ts';
import { RESULT_COLOURS } from '#shared/systems/high-point/result.ts';
import { oddsOf, opposedOdds } from '#shared/systems/high-point/tests/odds.ts';
import {
  type Approach,
  DIFFICULTIES,
  MOST_DIFFICULTY,
  poolOf,
  STANDARD_DIFFICULTY,
} from '#shared/systems/high-point/tests/pool.ts';
import { Actor, type ActorId, partySheets } from '#shared/table/core/actors/actor.ts';
import styles from './high-point.module.css';

/** Undefined if the actor has left the table since the form opened. */
const usePool = (approach: Approach, difficulty: number) =>
  useViews((views) => {
    const actor = views.get(Actor, approach.actor);
    return actor && { ...poolOf(views, approach, difficulty), name: actor.name };
  });

/** The pool's sum, and the exact chance of each result. */
function OddsChart({ approach, difficulty }: { approach: Approach; difficulty: number }) {
  const pool = usePool(approach, difficulty);
  if (!pool) return null;
  return (
    <Bars
      caption={`${pool.working}${pool.count > 0 ? ', and the null die' : ''}`}
      rows={oddsOf(pool.count).map((odds) => ({ ...odds, colour: RESULT_COLOURS[odds.result] }))}
    />
  );
}

function OpposedOdds({ first, second }: { first: Approach; second: Approach }) {
  const one = usePool(first, STANDARD_DIFFICULTY);
  const other = usePool(second, STANDARD_DIFFICULTY);
  if (!one || !other) return null;
  const { win, tie, loss } = opposedOdds(one.count, other.count);
  return (
    <Bars
      caption={`${one.name} rolls ${one.count + 1} dice against ${other.name}’s ${other.count + 1}`}
      rows={[
        { label: 'Wins', chance: win, colour: 'green' },
        { label: 'Ties', chance: tie, colour: 'white' },
        { label: 'Loses', chance: loss, colour: 'red' },
      ]}
    />
  );
}

interface BarsProps {
  caption: string;
  rows: readonly { label: string; chance: number; colour: string }[];
}

function Bars({ caption, rows }: BarsProps) {
  return (
    <table className={styles.odds}>
      <caption>{caption}</caption>
      <tbody>
        {rows.map(({ label, chance, colour }) => (
          <tr key={label} style={{ '--colour': `var(--${colour})` }}>
            <th scope="row">{label}</th>
            <td>
              <span style={{ width: `${80 * chance}%` }} /> {percent(chance)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface FormProps {
  actor: ActorId;
  onDone: () => void;
}

/** Opens the log when the form closes, because the roll's result is there. */
const useRoll = (onDone: () => void) =>
  useSubmission(() => {
    onDone();
    openTab('log');
  });

const plainly = (actor: ActorId, wanted?: string): Approach => ({
  actor,
  attribute: ATTRIBUTES.find((one) => one === wanted) ?? ATTRIBUTES[0],
});

export function TestForm({ actor, attribute, onDone }: FormProps & { attribute?: Attribute }) {
  const [approach, setApproach] = useState(plainly(actor, attribute));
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

/** Does not open the log, because on a phone that would cover the other requested rolls. */
export function AnswerForm({ request, onDone }: { request: ActorRoll; onDone: () => void }) {
  const [talent, setTalent] = useState<string>();
  const approach = { ...plainly(request.id, request.test), talent };
  return (
    <CommandForm
      submission={useSubmission(onDone)}
      command={{ type: 'test.answer', actor: request.id, key: request.key, talent }}
      verb="Roll"
    >
      <TalentChoice value={approach} onChange={(next) => setTalent(next.talent)} />
      {request.target !== null && <OddsChart approach={approach} difficulty={request.target} />}
    </CommandForm>
  );
}

export function AskTestForm(props: { actor: ActorId | undefined; onDone: () => void }) {
  const [attribute, setAttribute] = useState<Attribute>(ATTRIBUTES[0]);
  const [difficulty, setDifficulty] = useState(STANDARD_DIFFICULTY);
  return (
    <AskForm
      {...props}
      team={(views) => partySheets(views, Ranger)}
      secretHint="Only you see the difficulty and the result."
      command={(terms) => ({ type: 'test.ask', ...terms, attribute, difficulty })}
    >
      <AttributeChoice value={attribute} onChange={setAttribute} />
      <DifficultyField value={difficulty} onChange={setDifficulty} />
    </AskForm>
  );
}

export function OpposedForm({ actor, onDone }: FormProps) {
  const [first, setFirst] = useState(plainly(actor));
  const [second, setSecond] = useState<Approach>();
  const command = { type: 'test.oppose', first, second: second ?? first } as const;
  return (
    <CommandForm submission={useRoll(onDone)} command={command} verb="Roll both">
      <ApproachFields value={first} onChange={setFirst} />
      <ActorSelect
        label="Against"
        nobody="Choose someone"
        except={first.actor}
        value={second?.actor}
        onChange={(id) => setSecond(id && plainly(id, first.attribute))}
      />
      {second && <ApproachFields value={second} onChange={setSecond} />}
      {second && <OpposedOdds first={first} second={second} />}
    </CommandForm>
  );
}

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

function AttributeChoice({
  ratings,
  ...props
}: Props<Attribute> & { ratings?: readonly number[] | undefined }) {
  const options = ATTRIBUTES.map((value, n) => ({
    value,
    label: ratings ? `${value} ${ratings[n]}` : value,
  }));
  return <Segmented label="Attribute" className={styles.wrapping} options={options} {...props} />;
}

function TalentChoice({ value, onChange }: Props<Approach>) {
  const talents = useViews((views) => views.get(Ranger, value.actor)?.talents ?? []);
  if (talents.length === 0) return null;
  const options = talents.map(({ name, bonus }) => ({ value: name, label: `${name} +${bonus}` }));
  return (
    <Segmented
      label="Talent"
      className={styles.wrapping}
      options={[{ value: '', label: 'None' }, ...options]}
      value={value.talent ?? ''}
      onChange={(talent) => onChange({ ...value, talent: talent || undefined })}
    />
  );
}

function ApproachFields({ value, onChange }: Props<Approach>) {
  const ratings = useViews((views) => views.get(Ranger, value.actor)?.ratings);
  return (
    <>
      <AttributeChoice
        ratings={ratings}
        value={value.attribute}
        onChange={(attribute) => onChange({ ...value, attribute })}
      />
      <TalentChoice value={value} onChange={onChange} />
    </>
  );
}

function DifficultyField(props: Props<number>) {
  return (
    <NumberField label="Difficulty" hint={DIFFICULTIES} min={0} max={MOST_DIFFICULTY} {...props} />
  );
}
