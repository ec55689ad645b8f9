import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useUiState } from '#app/state/ui-state.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { nameOfCharacter } from '#shared/table/story/story-scenes/people.ts';

/** An actor or cast member by id, or a typed name. */
type Choice = { who: string; name?: undefined } | { who?: undefined; name: string };

/** Whom the GM's messages are spoken as, and that name. It survives a reload. */
export function useSpeakingAs() {
  const [choice, choose] = useDraft<Choice | null>('speaking-as', null);
  const name = useViews((views) =>
    choice?.who ? (nameOfCharacter(views, choice.who) ?? 'someone who is gone') : choice?.name,
  );
  // The choice outlives its character, so that their line is refused and not sent as the GM's.
  return [choice, choose, name] as const;
}

/** What the GM's messages are sent with: whom they are spoken as, and the one selected token. */
export function useGmChoices() {
  const isGm = useSeat().viewer.role === 'gm';
  const [choice] = useSpeakingAs();
  const selected = useUiState((ui) =>
    isGm && ui.selected.length === 1 ? ui.selected[0] : undefined,
  );
  return { as: choice ?? undefined, selected };
}
