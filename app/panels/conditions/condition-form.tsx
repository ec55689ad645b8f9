import { X } from 'lucide-react';
import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { IconButton } from '#app/ui/button.tsx';
import type { ActorId } from '#shared/table/actors/actor.ts';
import { conditionsOf, durationOf } from '#shared/table/conditions/condition.ts';
import { CommandForm, useSubmission } from '../forms/command-form.tsx';
import { ConditionFields, NO_CONDITION } from './condition-fields.tsx';
import styles from './conditions.module.css';

export function ConditionForm({ actor, onDone }: { actor: ActorId; onDone: () => void }) {
  const submission = useSubmission(onDone);
  const held = useViews((views) => conditionsOf(views, actor));
  const [condition, setCondition] = useState(NO_CONDITION);
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'condition.add', actor, condition }}
      verb="Add condition"
    >
      <ConditionFields value={condition} errorAt={submission.errorAt} onChange={setCondition} />
      {held.map((one) => (
        <p key={one.name} className={styles.held}>
          <span>
            <b>{one.name}</b> {durationOf(one)}
          </span>
          <IconButton
            size="small"
            label={`Remove ${one.name}`}
            icon={<X />}
            onClick={() => submission.send({ type: 'condition.remove', actor, name: one.name })}
          />
        </p>
      ))}
    </CommandForm>
  );
}
