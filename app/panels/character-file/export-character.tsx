import download from 'js-file-download';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useRules } from '#app/state/system-ui.ts';
import { IconButton } from '#app/ui/button.tsx';
import { toast } from '#app/ui/toast.tsx';
import type { Seat } from '#shared/client/index.ts';
import { type ActorId, nameOf } from '#shared/table/core/actors/actor.ts';
import { characterFile } from '#shared/table/core/characters/character-file.ts';
import { Artwork } from '#shared/table/core/portraits/artwork.ts';
import { UploadedPortrait } from '#shared/table/core/portraits/portrait.ts';

/** An uploaded picture as a data URL. */
async function fetchPicture(seat: Seat, image: string): Promise<string> {
  const response = await seat.fetch(`/images/${image}`);
  if (!response.ok) throw new Error(`The picture was refused with ${response.status}.`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  return `data:image/webp;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
}

/** Only the character's player and the GM can see the whole sheet, so only they get the button. */
export function ExportCharacter({ actor }: { actor: ActorId }) {
  const seat = useSeat();
  const rules = useRules();
  const [busy, setBusy] = useState(false);
  if (!useViews((views) => characterFile(rules, views, actor) !== undefined)) return null;

  function save(portrait?: string, artwork?: Record<string, string>) {
    const text = characterFile(rules, seat.views, actor, portrait, artwork);
    if (text) download(text, `${nameOf(seat.views, actor)}.json`, 'application/json');
  }

  async function saveWithPictures() {
    const own = seat.views.get(UploadedPortrait, actor);
    const artwork = seat.views
      .all(Artwork)
      .filter(({ owner }) => owner === actor)
      .map(async ({ part, image }) => [part, await fetchPicture(seat, image)] as const);
    setBusy(true);
    await Promise.all([own && fetchPicture(seat, own.image), Promise.all(artwork)]).then(
      ([portrait, parts]) => save(portrait, Object.fromEntries(parts)),
      () =>
        toast('A picture could not be fetched, so nothing was exported.', {
          tone: 'warning',
          action: { label: 'Export without it', run: () => save() },
        }),
    );
    setBusy(false);
  }

  return (
    <IconButton
      variant="plain"
      label="Export character"
      icon={<Download />}
      busy={busy}
      onClick={() => void saveWithPictures()}
    />
  );
}
