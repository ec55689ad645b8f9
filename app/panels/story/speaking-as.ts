import { useViews } from '#app/connection/use-views.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { nameOfCharacter } from '#shared/table/story/story-scenes/people.ts';

/** An actor or cast member by id, or a typed name. */
type Choice = { who: string; name?: undefined } | { who?: undefined; name: string };

/** Whom the GM's messages are spoken as, and that name. It survives a reload. */
export function useSpeakingAs() {
  const [choice, choose] = useDraft<Choice | null>('speaking-as', null);
  const name = useViews((views) =>
    choice?.who ? nameOfCharacter(views, choice.who) : choice?.name,
  );
  return [name ? choice : null, choose, name] as const;
}
