import { nanoid } from 'nanoid';
import type { Uploading } from '#app/connection/images.ts';
import { type Failure, sendFile } from '#app/connection/send-file.ts';
import { textOf } from '#app/ui/file-button.tsx';
import type { Seat } from '#shared/client/index.ts';
import {
  askForPicture,
  type ImportedMap,
  startsAsJson,
} from '#shared/table/map/scenes/imported-map.ts';
import type { SceneId } from '#shared/table/map/scenes/scene.ts';
import { pictureFor } from './dropped-picture.ts';
import { enqueue, type Status } from './uploads.ts';

function send(
  { http: { base, headers } }: Seat,
  file: File,
  sending: Uploading,
  more: { scene?: SceneId; group?: string },
) {
  const query = new URLSearchParams({ filename: file.name, ...more });
  return sendFile<ImportedMap>(`${base}/scenes?${query}`, file, { headers, ...sending });
}

const statusOf = (answer: ImportedMap | Failure): Status =>
  'error' in answer
    ? { state: 'refused', reason: answer.error }
    : { state: 'imported', map: answer };

/** Makes a private scene of a file, or gives a scene its picture. */
export const uploadMap = (seat: Seat, file: File, scene?: SceneId): void =>
  enqueue(file, async (sending) =>
    statusOf(await send(seat, file, sending, scene ? { scene } : {})),
  );

/** One answer for a map file and the picture that followed it. */
function joined(map: ImportedMap, picture: File, answer: ImportedMap | Failure): ImportedMap {
  if ('error' in answer)
    return { ...map, notes: [`“${picture.name}” was not added. ${answer.error}`, ...map.notes] };
  const { columns, rows, aligned } = answer;
  const notes = map.notes.filter((note) => note !== askForPicture(map.missingPicture ?? ''));
  return { ...map, columns, rows, aligned, notes: [...answer.notes, ...notes] };
}

const isMapFile = async (file: File) => startsAsJson((await textOf(file.slice(0, 4096))) ?? '');

/**
 * Makes a scene of each Foundry or Universal VTT file. One that lacks its picture takes it from among
 * the other files, and the two are undone or cancelled together. `onRest` then gets those that none took.
 */
export async function uploadMapFiles(
  seat: Seat,
  files: readonly File[],
  onRest: (rest: File[]) => void,
): Promise<void> {
  const marks = await Promise.all(files.map(isMapFile));
  const [maps, others] = [files.filter((_, n) => marks[n]), files.filter((_, n) => !marks[n])];
  const rest = new Set(others);

  async function withPicture(file: File, sending: Uploading) {
    const group = nanoid();
    const map = await send(seat, file, sending, { group });
    // A cancelled upload never learns which picture was its own, so all of them are dropped.
    if (sending.signal.aborted) rest.clear();
    if ('error' in map || map.missingPicture === undefined) return map;
    const picture = pictureFor(file.name, map.missingPicture, others, maps.length === 1);
    if (!picture) return map;
    rest.delete(picture);
    const answer = await send(seat, picture, sending, { group, scene: map.id });
    if (!sending.signal.aborted) return joined(map, picture, answer);
    await seat.send({ type: 'scene.delete', scene: map.id });
    return answer;
  }

  if (maps.length === 0) onRest(others);
  for (const file of maps)
    enqueue(file, async (sending) => {
      const answer = await withPicture(file, sending);
      // This upload is still pending, so any that `onRest` starts join its batch.
      if (file === maps.at(-1)) onRest([...rest]);
      return statusOf(answer);
    });
}
