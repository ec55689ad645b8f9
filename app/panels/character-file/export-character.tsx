import download from 'js-file-download';
import { Download } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useRules } from '#app/systems/system-ui.ts';
import { IconButton } from '#app/ui/button.tsx';
import { type ActorId, nameOf } from '#shared/table/actors/actor.ts';
import { characterFile } from '#shared/table/characters/character-file.ts';

/** Only a character's player and the GM see all of them, so nobody else gets the button. */
export function ExportCharacter({ actor }: { actor: ActorId }) {
  const seat = useSeat();
  const rules = useRules();
  const text = useViews((views) => characterFile(rules, views, actor));
  if (!text) return null;
  return (
    <IconButton
      variant="plain"
      label="Export character"
      icon={<Download />}
      onClick={() => download(text, `${nameOf(seat.views, actor)}.json`, 'application/json')}
    />
  );
}
