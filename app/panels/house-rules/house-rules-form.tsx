import { Plus, X } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { CHOOSE_FIRST, DraftConflict } from '#app/panels/forms/draft-conflict.tsx';
import { useSystem } from '#app/state/system-ui.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { type Controlled, Form, Select, TextField } from '#app/ui/field.tsx';
import { grouped } from '#app/ui/grouped.ts';
import { toast } from '#app/ui/toast.tsx';
import { sure } from '#shared/engine/kind.ts';
import type { Refusal } from '#shared/engine/result.ts';
import {
  differing,
  entriesOf,
  isPerk,
  type ListEntry,
  type NamesRuling,
  nameIn,
  type Perk,
  type PerksRuling,
  type Ruling,
  type Value,
  type Values,
  withTableRulings,
} from '#shared/table/core/house-rules/form.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';
import styles from './house-rules.module.css';

export function HouseRulesForm() {
  const seat = useSeat();
  const { rulingsForm } = useSystem();
  const form = useMemo(() => withTableRulings(rulingsForm), [rulingsForm]);
  const saved = useViews((views) => form.current(views));
  const [values, setValues, draft] = useDraft<Values>('house-rules', saved);
  const [refusal, setRefusal] = useState<Refusal>();
  const element = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (refusal)
      element.current?.querySelector<HTMLElement>('[aria-invalid=true], [role=alert]')?.focus();
  }, [refusal]);

  const changes = differing(saved, values);
  const changedFromOurs = differing(form.ours, values);
  const rulings = Object.entries(form.rulings).map(([key, ruling]) => ({
    key,
    ruling,
    group: ruling.group,
  }));

  function edit(next: Values) {
    setValues({ ...values, ...next });
    setRefusal(undefined);
  }

  async function save() {
    if (draft.conflict) return;
    const result = await seat.send({ type: 'house-rules.set', rulings: changes });
    if (result.ok) {
      draft.sent();
      setRefusal(undefined);
      toast('House rules saved.', { tone: 'success' });
    } else if (result.field) setRefusal(result);
    else toast(result.reason, { tone: 'warning' });
  }

  const unchanged = Object.keys(changes).length === 0 ? 'Nothing has changed yet.' : null;
  const blocked = draft.conflict ? CHOOSE_FIRST : unchanged;
  return (
    <Form
      ref={element}
      aria-label="House rules"
      noValidate
      className={styles.form}
      onSubmit={() => void save()}
    >
      <div className={styles.groups}>
        {grouped(rulings).map(([group, members]) => (
          <section key={group} className={styles.group}>
            <h3>{group}</h3>
            {members.map(({ key, ruling }) => (
              <div key={key} className={ruling.kind === 'number' ? undefined : styles.wide}>
                <RulingField
                  ruling={ruling}
                  value={sure(values[key])}
                  onChange={(value) => edit({ [key]: value })}
                  errorAt={(...path) =>
                    refusal?.field === ['rulings', key, ...path].join('.')
                      ? refusal.reason
                      : undefined
                  }
                />
                {key in changedFromOurs && (
                  <button
                    type="button"
                    className={styles.reset}
                    aria-label={`Reset to our ruling: ${ruling.label}`}
                    onClick={() => edit({ [key]: sure(form.ours[key]) })}
                  >
                    Reset to our ruling
                  </button>
                )}
              </div>
            ))}
          </section>
        ))}
      </div>
      <footer className={styles.footer}>
        <DraftConflict draft={draft} />
        <Button variant="quiet" reason={unchanged} onClick={() => edit(saved)}>
          Discard
        </Button>
        <Button type={blocked ? 'button' : 'submit'} variant="primary" reason={blocked}>
          Save house rules
        </Button>
      </footer>
    </Form>
  );
}

interface Editing<Of, Held = Value> {
  ruling: Of;
  value: Held;
  onChange: (value: Held) => void;
  /** The server's error for this ruling, or for the part of it at a path. */
  errorAt: (...path: (string | number)[]) => string | undefined;
}

function RulingField({ ruling, ...editing }: Editing<Ruling>) {
  const { value, onChange, errorAt } = editing;
  const field = { label: ruling.label, error: errorAt(), onChange };
  switch (ruling.kind) {
    case 'number':
      return <Amount {...field} value={Number(value)} />;
    case 'text':
      return (
        <TextField
          {...field}
          autoCapitalize="none"
          longest={ruling.longest}
          value={typeof value === 'string' ? value : ''}
        />
      );
    case 'choice': {
      const options = Object.entries(ruling.options).map(([id, label]) => ({ value: id, label }));
      return <Select {...field} options={options} value={typeof value === 'string' ? value : ''} />;
    }
    case 'names':
    case 'perks':
      return <List ruling={ruling} {...editing} />;
  }
}

/** Accepts any number, so that the server's error can be shown beside one that is out of range. */
function Amount({ value, onChange, ...field }: Controlled<number>) {
  return (
    <TextField
      {...field}
      type="number"
      value={Number.isNaN(value) ? '' : `${value}`}
      onChange={(typed) => onChange(typed ? Number(typed) : Number.NaN)}
    />
  );
}

/** Keeps the saved name, so that the server can apply a rename to the characters who have it. */
function renamed(entry: ListEntry, name: string): ListEntry {
  const { was, ...fields } = {
    was: nameIn(entry),
    ...(typeof entry === 'string' ? {} : entry),
    name,
  };
  if (was !== name) return { ...fields, was };
  return isPerk(fields) ? fields : name;
}

function List({ ruling, value, onChange, errorAt }: Editing<NamesRuling | PerksRuling>) {
  const entries = entriesOf(value);
  const fixed = ruling.kind === 'names' ? ruling.fixed : [];
  const blank =
    ruling.kind === 'names'
      ? { name: '', was: null }
      : { name: '', was: null, effect: Object.keys(ruling.effects).at(-1) ?? '', amount: 0 };
  const isFixed = (name: string, n: number) => fixed.includes(name) && entries.indexOf(name) === n;
  return (
    <fieldset className={styles.list}>
      <legend>{ruling.label}</legend>
      {[...entries.entries()].map(([n, entry]) => {
        const name = nameIn(entry);
        const put = (next: ListEntry) => onChange(entries.with(n, next));
        return (
          <div key={n} className={styles.entry}>
            <TextField
              label={`Name ${n + 1}`}
              hideLabel
              placeholder="Name"
              value={name}
              readOnly={isFixed(name, n)}
              error={errorAt(n) ?? errorAt(n, 'name')}
              onChange={(typed) => put(renamed(entry, typed))}
            />
            <IconButton
              label={`Remove ${name}`}
              icon={<X />}
              reason={isFixed(name, n) ? `The rules compute with ${name}, so it stays.` : null}
              onClick={() => onChange(entries.toSpliced(n, 1))}
            />
            {ruling.kind === 'perks' && isPerk(entry) && (
              <Effect
                ruling={ruling}
                value={entry}
                onChange={put}
                errorAt={(part) => errorAt(n, part)}
              />
            )}
          </div>
        );
      })}
      {errorAt() && (
        <p role="alert" tabIndex={-1} className={styles.error}>
          {errorAt()}
        </p>
      )}
      <Button size="small" icon={<Plus />} onClick={() => onChange([...entries, blank])}>
        Add to {ruling.label}
      </Button>
    </fieldset>
  );
}

function Effect({ ruling, value: perk, onChange, errorAt }: Editing<PerksRuling, Perk>) {
  const { effects } = ruling;
  const options = Object.entries(effects).map(([value, { label }]) => ({
    value,
    label: capitalised(label),
  }));
  return (
    <div className={styles.effect}>
      <Select
        label={`Effect of ${perk.name}`}
        hideLabel
        options={options}
        value={perk.effect}
        onChange={(effect) =>
          onChange({ ...perk, effect, amount: effects[effect]?.most ? perk.amount || 1 : 0 })
        }
      />
      {effects[perk.effect]?.most && (
        <Amount
          label={`Amount of ${perk.name}`}
          hideLabel
          value={perk.amount}
          error={errorAt('amount')}
          onChange={(amount) => onChange({ ...perk, amount })}
        />
      )}
    </div>
  );
}
