import type { ReactNode } from 'react';
import { useTeamPicks } from '#app/panels/actors/use-team-picks.tsx';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { useRules } from '#app/state/system-ui.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Switch } from '#app/ui/field.tsx';
import type { CommandMessage } from '#shared/client/index.ts';
import type { Views } from '#shared/engine/kind.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';

interface AskFormProps {
  team: (views: Views) => readonly { id: ActorId }[];
  /** The actor picked at first. If they are not on the team, everyone is picked. */
  actor?: ActorId | undefined;
  /** What the players do not see of a secret roll. */
  secretHint: string;
  command: (terms: { actors: ActorId[]; secret: boolean }) => CommandMessage;
  onDone: () => void;
  /** The game's own fields: what to roll, and against what. */
  children: ReactNode;
}

/** The GM's way to ask some of the team for a roll. */
export function AskForm({ team, actor, secretHint, command, onDone, children }: AskFormProps) {
  const { character } = useRules();
  const { everyone, actors, picks } = useTeamPicks(team, actor);
  // Kept like the game's fields, so that a form that was closed does not come back public.
  const [secret, setSecret, draft] = useDraft('ask-in-secret', false);
  const submission = useSubmission(() => {
    draft.clear();
    onDone();
  });
  if (everyone.length === 0) return <p>There is nobody to ask yet. Add {character.a} first.</p>;
  return (
    <CommandForm submission={submission} command={command({ actors, secret })} verb="Ask">
      {picks}
      {children}
      <Switch label="Secret" hint={secretHint} value={secret} onChange={setSecret} />
    </CommandForm>
  );
}
