import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { NumberFields } from '#app/panels/editing/number-fields.tsx';
import { CommandForm, FieldRow, useSubmission } from '#app/panels/forms/command-form.tsx';
import { NO_STUNT, StuntFields, tidied } from '#app/panels/stunts/stunt-fields.tsx';
import { useSystem } from '#app/state/system-ui.ts';
import { resetTool, setTool, useUiState } from '#app/state/ui-state.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { NumberField, Select, Switch, TextField } from '#app/ui/field.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { clamp } from '#shared/geometry/box.ts';
import { FOE_COLOUR } from '#shared/rangers/colours.ts';
import { describeGimmick, type Gimmick } from '#shared/table/combat/actions/gimmick.ts';
import { bestiaryOf, type Foe, MOST_IN_A_SQUAD } from '#shared/table/combat/bestiary/bestiary.ts';
import { wordsOf } from '#shared/table/combat/fight/turn-order.ts';
import { hasFeature } from '#shared/table/core/table/system.ts';
import { FormDialog } from '../forms/form-dialog.tsx';
import styles from './enemies.module.css';

const NEW_GIMMICK: Gimmick = { ...NO_STUNT, name: '', reach: 'one', feet: 30 };

const REACHES: readonly { value: Gimmick['reach']; label: string }[] = [
  { value: 'one', label: 'One opponent' },
  { value: 'all', label: 'All opponents' },
  { value: 'self', label: 'Itself' },
];

function FoeForm({ foe, onDone }: { foe: Foe; onDone: () => void }) {
  const { id, member: design, numbers } = foe;
  const [fields, setFields, draft] = useDraft(`foe:${id}`, {
    name: foe.name,
    settings: [...(design?.settings ?? [])],
    tricky: foe.gimmick !== null,
    gimmick: foe.gimmick ?? NEW_GIMMICK,
  });
  const { name, settings, tricky, gimmick } = fields;
  const edit = (part: Partial<typeof fields>) => setFields({ ...fields, ...part });
  const setGimmick = (gimmick: Gimmick) => edit({ gimmick });
  const submission = useSubmission(onDone, draft);
  const { errorAt, send } = submission;
  const command = {
    type: 'foe.save',
    foe: id,
    name,
    settings,
    gimmick: tricky ? tidied(gimmick) : null,
  } as const;
  return (
    <CommandForm
      submission={submission}
      command={command}
      verb="Save"
      others={
        <>
          {design && (
            <Button variant="danger" onClick={() => send({ type: 'foe.forget', foe: id })}>
              {design.base === id ? 'Reset' : 'Delete'}
            </Button>
          )}
          <Button onClick={() => send({ ...command, asNew: true })}>Save as new</Button>
        </>
      }
    >
      <TextField
        label="Name"
        value={name}
        error={errorAt('name')}
        onChange={(name) => edit({ name })}
      />
      <NumberFields
        readings={numbers}
        {...{ settings, errorAt }}
        onChange={(settings) => edit({ settings })}
      />
      <Switch label="Has a gimmick" value={tricky} onChange={(tricky) => edit({ tricky })} />
      {tricky && (
        <>
          <FieldRow>
            <TextField
              label="Gimmick"
              value={gimmick.name}
              error={errorAt('gimmick.name')}
              onChange={(typed) => setGimmick({ ...gimmick, name: typed })}
            />
            <Select
              label="Affects"
              options={REACHES}
              value={gimmick.reach}
              onChange={(reach) => setGimmick({ ...gimmick, reach })}
            />
            <NumberField
              label="Range in feet"
              value={gimmick.feet}
              error={errorAt('gimmick.feet')}
              onChange={(feet) => setGimmick({ ...gimmick, feet })}
            />
          </FieldRow>
          <StuntFields
            value={gimmick}
            errorAt={(field) => errorAt(`gimmick.${field}`)}
            onChange={setGimmick}
          />
        </>
      )}
    </CommandForm>
  );
}

export function Enemies() {
  const { rules, Recruits } = useSystem();
  const foes = useViews((views) => bestiaryOf(rules, views));
  const [hidden, setHidden] = useState(false);
  const held = useUiState(({ tool }) => (tool.type === 'place' ? tool.foe : undefined));

  function hide(next: boolean) {
    setHidden(next);
    if (held) setTool({ type: 'place', foe: held, hidden: next });
  }

  return (
    <div className={styles.enemies}>
      <p>
        Drag {wordsOf(rules).aFoe} onto the map, or pick one and press where it arrives. By
        keyboard, pick one and use the arrows and Enter.
      </p>
      <Switch label="Arrive hidden" value={hidden} onChange={hide} />
      {[...new Set(foes.map(({ group }) => group))].map((group) => (
        <section key={group}>
          <h3>
            {group}{' '}
            {hasFeature(rules, 'damage') && (
              <small className={styles.suggested}>
                {foes.find((foe) => foe.group === group)?.suggested} suggested for this party
              </small>
            )}
          </h3>
          <ul>
            {foes
              .filter((foe) => foe.group === group)
              .map((foe) => (
                <FoeRow key={foe.id} foe={foe} hidden={hidden} held={held?.id === foe.id} />
              ))}
          </ul>
        </section>
      ))}
      {Recruits && <Recruits />}
    </div>
  );
}

function FoeRow({ foe, hidden, held }: { foe: Foe; hidden: boolean; held: boolean }) {
  const [chosen, setCount] = useState<number>();
  const count = chosen ?? clamp(foe.suggested, 1, foe.count);
  const hold = (many: number) => setTool({ type: 'place', foe: { ...foe, count: many }, hidden });
  return (
    <li className={styles.foe}>
      <button
        type="button"
        aria-pressed={held}
        draggable
        onDragStart={(event) => {
          event.dataTransfer.setData('text/plain', foe.name);
          hold(count);
        }}
        onDragEnd={resetTool}
        onClick={() => (held ? resetTool() : hold(count))}
      >
        <Portrait art={foe.art} colour={FOE_COLOUR} />
        <span>
          <b>{foe.name}</b>{' '}
          <small>
            {foe.numbers
              .slice(0, 3)
              .map(({ id, label, value }) =>
                id === 'max-hp' ? `${value} HP` : `${label} ${value}`,
              )
              .join(' · ')}
          </small>
        </span>
      </button>
      <NumberField
        label={`How many: ${foe.name}`}
        hideLabel
        min={1}
        max={MOST_IN_A_SQUAD}
        value={count}
        onChange={(many) => {
          setCount(many);
          if (held) hold(many);
        }}
      />
      <FormDialog
        title={`Edit ${foe.name}`}
        description="For those you place from now on. Numbers that you leave alone go on scaling with the party."
        trigger={<IconButton size="small" label={`Edit ${foe.name}`} icon={<Pencil />} />}
      >
        {(close) => <FoeForm foe={foe} onDone={close} />}
      </FormDialog>
      {foe.gimmick && (
        <small className={styles.gimmick}>
          <b>{foe.gimmick.name}.</b> {describeGimmick(foe.gimmick)}
        </small>
      )}
    </li>
  );
}
