import type { ReactNode } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { CommandForm, type ErrorAt, useSubmission } from '#app/panels/forms/command-form.tsx';
import { useDraft } from '#app/state/use-draft.ts';
import type { CommandMessage } from '#shared/client/index.ts';
import type { Views } from '#shared/engine/kind.ts';
import type { Looks, Teammates } from '#shared/rangers/looks.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import { ColourChoice, FaceChoice } from '../builder/identity.tsx';

interface ChangeFormProps<Design> {
  actor: ActorId;
  /** The choices as they stand. */
  saved: Design;
  teamOf: (views: Views) => Teammates;
  command: (design: Design) => CommandMessage;
  onDone: () => void;
  /** The game's own fields. */
  children: (step: {
    design: Design;
    edit: (fields: Partial<Design>) => void;
    errorAt: ErrorAt;
  }) => ReactNode;
}

/** Changes the choices that made a ranger, with the builder's own fields. */
export function ChangeForm<Design extends Looks>(props: ChangeFormProps<Design>) {
  const { actor, saved, teamOf, command, onDone, children } = props;
  const [design, setDesign, draft] = useDraft(`change:${actor}`, saved);
  const submission = useSubmission(onDone, draft);
  const team = useViews((views) => teamOf(views).filter(({ id }) => id !== actor));
  const edit = (fields: Partial<Design> | Partial<Looks>) => setDesign({ ...design, ...fields });
  const step = { design, edit, errorAt: submission.errorAt };
  return (
    <CommandForm submission={submission} command={command(design)} verb="Save">
      {children(step)}
      <ColourChoice {...step} team={team} />
      <FaceChoice {...step} team={team} />
    </CommandForm>
  );
}
