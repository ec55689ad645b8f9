import { useState } from 'react';
import { createPortal } from 'react-dom';
import { currentView, toMap } from '#app/board/camera/camera.ts';
import { pixelOf } from '#app/board/controls/pointers.ts';
import { useHover } from '#app/board/tools/pointer.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useScene } from '#app/state/use-scene.ts';
import { Deferred, lazyPart, loadWithRetry } from '#app/ui/deferred.tsx';
import { type DropPlace, useDroppedFiles } from '#app/ui/use-dropped-file.ts';
import { CHANNELS } from '#shared/table/story/music/tracks.ts';
import type { Drop } from './chooser.tsx';
import styles from './drop-zone.module.css';
import { type DroppedPicture, inspectPicture, USES } from './dropped-picture.ts';
import { uploadMap, uploadMapFiles } from './map-uploads.ts';
import { isAudio, uploadTracks } from './track-uploads.ts';

const Chooser = lazyPart(async () => (await import('./chooser.tsx')).Chooser);

const loadPages = () => loadWithRetry(() => import('#app/panels/journal/pages.ts'));

const MARKDOWN_FILE = /\.(md|markdown)$/i;

/** A panel says with `data-drop` what a file dropped on it is likely to be. */
const likelyUse = <Use extends string>(uses: readonly Use[], { target }: Partial<DropPlace> = {}) =>
  uses.find((use) => target instanceof Element && target.closest(`[data-drop=${use}]`));

function placeOf(place: DropPlace | undefined): Pick<Drop, 'at' | 'pointed' | 'panel'> {
  const panel = likelyUse(USES, place);
  const dropped = place?.target instanceof HTMLCanvasElement ? toMap(pixelOf(place)) : null;
  const pointer = place ? dropped : useHover.getState().at;
  return { at: pointer ?? currentView().at, pointed: pointer !== null, panel };
}

/**
 * Takes files dropped or pasted anywhere. It imports Markdown, audio, and map files with their pictures,
 * and asks what other pictures are for. `bare` says that the scene on the board lacks its picture.
 */
export function DropZone({ bare }: { bare: boolean }) {
  const seat = useSeat();
  const scene = useScene();
  const [drop, setDrop] = useState<Drop>();

  function take(dropped: File[], place?: DropPlace) {
    const pages = dropped.filter(({ name }) => MARKDOWN_FILE.test(name));
    if (pages.length > 0) void loadPages().then(({ importPages }) => importPages(seat, pages));
    uploadTracks(seat, dropped.filter(isAudio), likelyUse(CHANNELS, place) ?? 'music');
    const files = dropped.filter((file) => !pages.includes(file) && !isAudio(file));
    const where = { ...placeOf(place), scene, bare };
    // A picture that is still being asked about may belong to a map file that is dropped after it.
    const waiting = drop?.pictures.map(({ file }) => file) ?? [];
    void uploadMapFiles(seat, [...waiting, ...files], (rest) => {
      const taken = waiting.filter((file) => !rest.includes(file));
      setDrop((open) => {
        const pictures = open?.pictures.filter(({ file }) => !taken.includes(file)) ?? [];
        return open && pictures.length > 0 ? { ...open, pictures } : undefined;
      });
      void ask(
        files.filter((file) => rest.includes(file)),
        where,
      );
    });
  }

  async function ask(files: File[], where: Omit<Drop, 'pictures'>) {
    const pictures: DroppedPicture[] = [];
    for (const file of files) {
      const picture = await inspectPicture(file);
      if (picture) pictures.push(picture);
      else uploadMap(seat, file);
    }
    if (pictures.length === 0) return;
    setDrop((open) => ({ ...(open ?? where), pictures: [...(open?.pictures ?? []), ...pictures] }));
  }

  const over = useDroppedFiles(
    take,
    // Any other dialog has its own use for files.
    (claimed) => !claimed && (drop !== undefined || !document.querySelector('[role=dialog]')),
  );
  return (
    <>
      {over &&
        createPortal(
          <p className={styles.drop}>
            <span>
              <b>Drop it where it goes</b> A picture can be a prop, a token, a map or a page. Audio
              goes to Music.
            </span>
          </p>,
          document.body,
        )}
      {drop && (
        <Deferred>
          <Chooser drop={drop} onChange={setDrop} />
        </Deferred>
      )}
    </>
  );
}
