import { Pencil, Tag, WandSparkles } from 'lucide-react';
import { useState } from 'react';
import { Button } from '#app/ui/button.tsx';
import type { Face } from '../actors/face.ts';
import { ConditionForm } from '../conditions/condition-form.tsx';
import { EditForm } from '../editing/edit-form.tsx';
import { FormDialog } from '../forms/command-form.tsx';
import { StuntForm } from '../stunts/stunt-form.tsx';
import styles from './actions.module.css';

const TOOLS = [
  {
    label: 'Stunt',
    Icon: WandSparkles,
    Form: StuntForm,
    description: 'Anything that has no button. It takes no action, and damage is dealt as rolled.',
  },
  {
    label: 'Conditions',
    Icon: Tag,
    Form: ConditionForm,
    description: 'A condition shows on their card and token, and ends by itself.',
  },
  {
    label: 'Edit',
    Icon: Pencil,
    Form: EditForm,
    description: 'The log tells everyone of changes to the team, and only you of the rest.',
  },
];

/** What the GM can do to an actor beyond the rules. */
export function GmTools({ face }: { face: Face }) {
  return (
    <div className={styles.tools}>
      {TOOLS.map((tool) => (
        <Tool key={tool.label} tool={tool} face={face} />
      ))}
    </div>
  );
}

function Tool({ tool, face }: { tool: (typeof TOOLS)[number]; face: Face }) {
  const { label, Icon, Form, description } = tool;
  // The turn may pass while a form is open, and the form must stay with its actor.
  const [opened, setOpened] = useState(face);
  return (
    <FormDialog
      title={`${label}: ${opened.name}`}
      description={description}
      trigger={
        <Button size="small" variant="quiet" icon={<Icon />} onClick={() => setOpened(face)}>
          {label}
        </Button>
      }
    >
      {(close) => <Form actor={opened.id} onDone={close} />}
    </FormDialog>
  );
}
