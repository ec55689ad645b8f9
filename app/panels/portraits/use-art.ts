import { imageUrl } from '#app/connection/images.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import type { Seat } from '#shared/client/index.ts';
import type { Views } from '#shared/engine/kind.ts';
import { uploadFor } from '#shared/table/core/portraits/artwork.ts';
import type { Art } from '#shared/table/core/table/system.ts';

/** The URL of some art: the upload that replaces it, or else its own. */
export function urlOfArt(seat: Seat, views: Views, art: Art): string {
  const image = uploadFor(views, art);
  return image ? imageUrl(seat, image) : art.art;
}

export function useArt(art: Art): string {
  const seat = useSeat();
  return useViews((views) => urlOfArt(seat, views, art));
}
