import { Minus, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useAll } from '#app/connection/use-views.ts';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { FormDialog } from '#app/panels/forms/form-dialog.tsx';
import { TurnList } from '#app/panels/turns/turn-list.tsx';
import { useDraft } from '#app/state/use-draft.ts';
import { IconButton } from '#app/ui/button.tsx';
import { NumberField, TextField } from '#app/ui/field.tsx';
import { Panel } from '#app/ui/panel.tsx';
import type { CommandMessage } from '#shared/client/index.ts';
import styles from './high-point.module.css';

/** Each counter's name and value, with the GM's buttons. */
function Counters({ removable }: { removable?: boolean }) {
  const isGm = useSeat().viewer.role === 'gm';
  const send = useSend();
  const counters = useAll('counter').toSorted((a, b) => a.name.localeCompare(b.name));
  const control = (label: string, icon: ReactNode, command: CommandMessage) =>
    isGm && (
      <IconButton
        size="small"
        repeatable={command.type === 'counter.step'}
        {...{ label, icon }}
        onClick={() => void send(command)}
      />
    );
  return counters.map(({ id: counter, name, value }) => (
    <div key={counter} className={styles.row}>
      <span>{name}</span>
      {control(`Lower ${name}`, <Minus />, { type: 'counter.step', counter, by: -1 })}
      <output aria-label={name}>{value}</output>
      {control(`Raise ${name}`, <Plus />, { type: 'counter.step', counter, by: 1 })}
      {removable && control(`Remove ${name}`, <X />, { type: 'counter.remove', counter })}
    </div>
  ));
}

/** Keeps the counters in everyone's sight, whichever tab is open. */
export function CounterBar() {
  if (useAll('counter').length === 0) return null;
  return (
    <Panel aria-label="Counters" className={styles.counters}>
      <Counters />
    </Panel>
  );
}

export function Trackers() {
  const isGm = useSeat().viewer.role === 'gm';
  const isEmpty = useAll('counter').length === 0;
  return (
    <div className={styles.tab}>
      <h3>Counters</h3>
      {isEmpty && <p>None yet. The GM can count anything here: air, alarms, favours.</p>}
      <Counters removable />
      {isGm && (
        <FormDialog title="Add a counter" icon={<Plus />}>
          {(close) => <CounterForm onDone={close} />}
        </FormDialog>
      )}
      <TurnList />
    </div>
  );
}

function CounterForm({ onDone }: { onDone: () => void }) {
  const [{ name, value }, setCounter, draft] = useDraft('counter', { name: '', value: 0 });
  const submission = useSubmission(onDone, draft);
  return (
    <CommandForm submission={submission} command={{ type: 'counter.add', name, value }} verb="Add">
      <TextField
        label="Name"
        value={name}
        error={submission.errorAt('name')}
        onChange={(typed) => setCounter({ name: typed, value })}
      />
      <NumberField
        label="Starts at"
        value={value}
        error={submission.errorAt('value')}
        onChange={(typed) => setCounter({ name, value: typed })}
      />
    </CommandForm>
  );
}
