import { type ReactNode, use, useState } from 'react';
import { concerns, type FieldErrors } from '#app/connection/use-field-errors.ts';
import { SendContext } from '#app/connection/use-send.ts';
import { FormFrame } from '#app/panels/forms/form-frame.tsx';
import type { Draft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import type { CommandMessage } from '#shared/client/index.ts';
import { sure } from '#shared/engine/kind.ts';
import type { Refusal } from '#shared/engine/result.ts';
import styles from './builder.module.css';

interface Step {
  readonly title: string;
  /** The command's fields that this step edits. A refusal of one of them returns to this step. */
  readonly fields: readonly string[];
  readonly content: ReactNode;
}

interface StepperProps {
  steps: readonly Step[];
  errors: FieldErrors;
  /** The rules' objection to the draft, if any. It blocks only the step that it concerns. */
  fault: Refusal | undefined;
  command: CommandMessage;
  /** Cleared once the command is accepted. */
  draft: Draft;
  /** The last step's button. */
  finish: string;
  /** Shown beside that button, about a choice on an earlier step. */
  warning: ReactNode;
  onDone: () => void;
  /** Shortcuts that fill in the whole draft. Only the first step offers them. */
  shortcuts?: ReactNode;
}

/** A ref that focuses a builder's new page, or its first control for a keyboard user. */
export function focusPage(page: HTMLElement | null): void {
  if (!page) return;
  page.tabIndex = -1;
  page.focus({ preventScroll: true });
  if (page.matches(':focus-visible'))
    page.querySelector<HTMLElement>('input, select, button, [tabindex="0"]')?.focus();
}

/** A builder's last button. The Cast tab redirects its commands, and then nobody joins the team. */
export const useFinishLabel = (usual: string): string =>
  use(SendContext) ? 'Add to the cast' : usual;

/** A form of several steps that sends one command. The caller keeps the draft. */
export function Stepper({
  steps,
  errors,
  fault,
  command,
  draft,
  finish,
  warning,
  onDone,
  shortcuts,
}: StepperProps) {
  const [at, setAt] = useState(0);
  const finishLabel = useFinishLabel(finish);
  const step = sure(steps[at]);
  const last = at === steps.length - 1;
  const stepOf = (refusal: Refusal | undefined) =>
    steps.findIndex(({ fields }) => fields.some((field) => concerns(refusal, field)));

  async function advance() {
    if (stepOf(fault) === at) return errors.show(fault);
    if (!last) return setAt(at + 1);
    const result = await errors.submit(command);
    if (result.ok) {
      draft.clear();
      onDone();
    } else if (stepOf(result) >= 0) setAt(stepOf(result));
  }

  return (
    <FormFrame
      onSubmit={() => void advance()}
      error={errors.errorOutside(...step.fields)}
      warning={last && warning}
      {...(at === 0 && { draft, shortcuts })}
      buttons={
        <>
          {at > 0 && <Button onClick={() => setAt(at - 1)}>Back</Button>}
          <Button type="submit" variant="primary" busy={errors.busy}>
            {last ? finishLabel : 'Next'}
          </Button>
        </>
      }
    >
      <ol className={styles.steps} aria-label="Steps">
        {steps.map(({ title }, n) => (
          <li key={title}>
            <button type="button" aria-current={n === at && 'step'} onClick={() => setAt(n)}>
              {title}
            </button>
          </li>
        ))}
      </ol>
      <div key={step.title} ref={focusPage} className={styles.step}>
        {step.content}
      </div>
    </FormFrame>
  );
}
