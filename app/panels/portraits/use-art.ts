import { useArtOf } from '#app/connection/images.ts';
import { useViews } from '#app/connection/use-views.ts';
import { uploadFor } from '#shared/table/core/portraits/artwork.ts';
import type { Art } from '#shared/table/core/table/system.ts';

/** The URL of some art: the upload that replaces it, or else its own. */
export function useArt(art: Art): string {
  const image = useViews((views) => uploadFor(views, art));
  return useArtOf()({ art: art.art, image: image ?? null });
}
